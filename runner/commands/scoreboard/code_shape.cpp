#include "commands/scoreboard/code_shape.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/text.h"
#include "commands/scoreboard/hand_ins.h"
#include "source/tokens.h"
#include "workspace/definitions.h"

namespace judge {
namespace {

// The libraries' names that are often used without a call.
constexpr std::string_view passed_functions =
    "min max sum len abs less greater first second set multiset";

bool is_docstring(TokenSpan tokens, size_t i) {
  return tokens[i].kind == CodeToken::Kind::String && tokens[i].starts_line && i > 0 &&
         tokens[i - 1] == ":" && (i + 1 == tokens.size() || tokens[i + 1].starts_line);
}

// The functions that it defines, and every word that it ever uses other than by calling it.
std::set<std::string_view> own_names(const Solution& solution, TokenSpan tokens) {
  const Definitions defined(solution);
  const Syntax& syntax = solution.language->syntax();
  const auto is_assigned = [&](size_t i) { return i + 1 < tokens.size() && tokens[i + 1] == "="; };
  std::set<std::string_view> own;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view word = tokens[i].text;
    if (tokens[i].kind != CodeToken::Kind::Word || is_listed(word, syntax.reserved_names) ||
        (is_listed(word, passed_functions) && !is_assigned(i)))
      continue;
    const bool is_called = i + 1 < tokens.size() && tokens[i + 1] == "(";
    if (!is_called || defined.functions.contains(folded_name(word)) ||
        defined.classes.contains(folded_name(word)))
      own.insert(word);
  }
  return own;
}

std::string shape_of_file(const Solution& solution) {
  const std::string& text = solution.source.text;
  const Syntax& syntax = solution.language->syntax();
  const std::vector<CodeToken> tokens = code_tokens(text, syntax);
  const std::set<std::string_view> own = own_names(solution, tokens);
  std::map<std::string_view, size_t> numbers;
  std::vector<size_t> indents;
  int brackets = 0;
  std::string shape(syntax.name);
  for (size_t i = 0; i < tokens.size(); ++i) {
    const CodeToken& token = tokens[i];
    if (syntax.has_docstrings && is_docstring(tokens, i)) continue;
    // Where blocks are indented, their depth is part of the code.
    if (syntax.has_docstrings && token.starts_line && brackets == 0) {
      const size_t indent =
          token.offset - (token.offset == 0 ? 0 : text.find_last_of("\r\n", token.offset - 1) + 1);
      while (!indents.empty() && indents.back() >= indent) indents.pop_back();
      indents.push_back(indent);
      shape += fmt::format("\n{}", indents.size());
    }
    brackets += token.is_among({"(", "[", "{"}) ? 1 : token.is_among({")", "]", "}"}) ? -1 : 0;
    shape +=
        own.contains(token.text)
            ? fmt::format(" ${}", numbers.try_emplace(token.text, numbers.size()).first->second)
            : fmt::format(" {}", token.text);
  }
  return shape;
}

}  // namespace

std::string code_shape(const Solution& solution, const fs::path& folder) {
  std::string shape = shape_of_file(solution);
  for (const fs::path& file : solution.language->companions(solution.source)) {
    std::error_code error;
    if (lies_within(fs::canonical(file, error), fs::canonical(folder)) &&
        fs::is_regular_file(file, error) && fs::file_size(file, error) <= max_hand_in_bytes)
      shape += shape_of_file({{file, try_read_file(file).value_or("")}, solution.language});
  }
  return hash_of(shape);
}

}  // namespace judge
