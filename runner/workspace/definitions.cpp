#include "workspace/definitions.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

// What follows the parameters of a definition; "-" begins an arrow.
bool opens_body(std::string_view token) {
  return contains("{:-", token) || token == "const" || token == "noexcept" || token == "throws";
}

}  // namespace

std::string folded_name(std::string_view text) {
  std::string kept = lowercase(text);
  std::erase_if(kept,
                [](char c) { return !is_letter(c) && !is_digit(c) && c != '"' && c != '\\'; });
  return kept;
}

Definitions::Definitions(const Solution& solution) {
  const Syntax& syntax = solution.language->syntax();
  for (const std::string_view name : defined_classes(solution.source.text, syntax))
    classes.insert(folded_name(name));
  const std::string code = only_code(solution.source.text, syntax);
  const std::vector<std::string_view> tokens = tokens_of(code);
  std::map<std::string_view, size_t> uses;
  for (const std::string_view token : tokens) ++uses[token];
  std::vector<size_t> open;
  size_t last_definition = 0;
  for (size_t i = 1; i + 1 < tokens.size(); ++i) {
    if (tokens[i] == "(") open.push_back(i);
    if (tokens[i] != ")" || open.empty()) continue;
    const size_t start = open.back();
    open.pop_back();
    if (start < last_definition || !is_identifier(tokens[start - 1]) || !opens_body(tokens[i + 1]))
      continue;
    last_definition = start;
    const std::string_view name = tokens[start - 1];
    if (uses[name] == 1 && !is_listed(name, syntax.reserved_names) && !name.starts_with("__") &&
        name != "main")
      uncalled.insert(folded_name(name));
    std::set<std::string>& words = functions[folded_name(name)];
    for (size_t at = start + 1; at < i; ++at) words.insert(folded_name(tokens[at]));
  }
  const bool reads = uses.contains("stdin") || uses.contains("input");
  const bool is_script = classes.empty() || uses.contains("print") || uses.contains("stdout") ||
                         uses.contains("write");
  may_be_program =
      functions.contains("main") ||
      (!syntax.has_static_types && (reads || (is_script && !classes.contains("solution"))));
}

bool Definitions::has_method_of(const Signature& signature) const {
  return std::ranges::all_of(as_declared(signature).methods, [&](const Method& method) {
    return method.is_constructor || functions.contains(folded_name(method.name));
  });
}

bool Definitions::is_helper(const Method& method) const {
  return !method.is_constructor && !uncalled.empty() &&
         !uncalled.contains(folded_name(method.name));
}

size_t Definitions::shared_parameters(const Signature& signature) const {
  const auto function = functions.find(folded_name(signature.method().name));
  const auto is_there = [&](const Parameter& parameter) {
    return function != functions.end() && function->second.contains(folded_name(parameter.name));
  };
  const std::vector<Parameter> parameters = as_declared(signature).parameters();
  return std::ranges::all_of(parameters, is_there) ? parameters.size() : 0;
}

}  // namespace judge
