#include "language/java/java_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "language/all_languages.h"
#include "language/language.h"
#include "language/site_classes.h"
#include "source/reserved_names.h"

namespace judge {
namespace {

// On demand, so that the solution's own classes go first.
constexpr std::string_view site_imports =
    "import java.io.*; import java.math.*; import java.text.*; import java.time.*; import "
    "java.util.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import "
    "java.util.function.*; "
    "import java.util.regex.*; import java.util.stream.*; import javafx.util.*; import "
    "judge.site.*; ";

std::string java_type(Type type) {
  if (type.depth == 1 && type.node == &nested_integer) return "List<NestedInteger>";
  return replace_all(replace_all(declared_name(type), "string", "String"), "bool", "boolean");
}

std::string java_zero(Type type) {
  if (type.is_node() || type.node == &nested_integer) return "null";
  if (type.is_array()) return fmt::format("new {} {{}}", java_type(type));
  if (type.is(Scalar::String)) return "\"\"";
  return type.is(Scalar::Bool) ? "false" : "0";
}

bool calls_main(TokenSpan tokens) {
  for (size_t i = 1; i + 1 < tokens.size(); ++i) {
    if (tokens[i] != "main" || tokens[i - 1] == "void") continue;
    if (tokens[i + 1] == "(" || tokens[i - 1] == "::") return true;
  }
  return false;
}

// Empties each method marked @Test and, if nothing calls it, each `main`.
void blank_out_tests(std::string& text, TokenSpan tokens) {
  const bool is_main_unused = !calls_main(tokens);
  for (size_t i = 0; i + 2 < tokens.size(); ++i) {
    const TokenSpan rest = tokens.subspan(i);
    const bool is_main = is_main_unused && rest[0] == "void" && rest[1] == "main" && rest[2] == "(";
    if (!is_main && !(rest[0] == "@" && rest[1] == "Test")) continue;
    const size_t mark_end = !is_main && rest[2] == "(" ? closing_bracket(rest, 2) : 1;
    const size_t open = find_outside_brackets(rest, mark_end, {"{"});
    const size_t close = closing_bracket(rest, open);
    if (close == rest.size()) return;
    if (!is_main) blank_out(text, rest[0], rest[mark_end]);
    if (close > open + 1) blank_out(text, rest[open + 1], rest[close - 1]);
    i += close;
  }
}

// One whose class is still used stays, and fails: the JDK's class of that name must not step in.
void blank_out_imports(std::string& text, const std::vector<TokenSpan>& imports) {
  const std::string code = only_code(text.substr(imports.back().back().end()), java_syntax);
  const std::vector<std::string_view> words = tokens_of(code);
  const std::set<std::string_view> used(words.begin(), words.end());
  for (const TokenSpan import : imports) {
    const CodeToken& name = import[import.size() - 2];
    if (name.is_among({"*", "ListNode", "TreeNode", "Node", "NestedInteger", "Pair"}) ||
        !used.contains(name.text))
      blank_out(text, import.front(), import.back());
  }
}

// With a constructor for each number of its first fields.
std::string java_node_class(const NodeKind& kind) {
  std::string members = fmt::format("{}() {{}} ", kind.class_name);
  std::vector<std::string> parameters;
  std::string assignments;
  for (const auto& [name, field] : kind.fields) {
    const std::string link(kind.class_name);
    const std::string types[] = {"int", "boolean", link, fmt::format("java.util.List<{}>", link)};
    parameters.push_back(fmt::format("{} {}", types[static_cast<size_t>(field)], name));
    assignments += fmt::format("this.{0} = {0}; ", name);
    members += fmt::format("{}{}; {}({}) {{ {}}} ", parameters.back(),
                           field == NodeField::Kind::Links ? " = new java.util.ArrayList<>()" : "",
                           link, join(parameters, ", "), assignments);
  }
  return fmt::format("class {} extends CountedNode {{ {}}}\n", kind.class_name, members);
}

std::string java_api(const Api& api) {
  std::string methods;
  for (const ApiFunction& function : api.functions) {
    const auto ask = [&](int element) {
      return "(int) " + api_question(api, function, "JudgeApi.ask", "(1L << 32)", element);
    };
    const bool is_pair = function.returns.is_array();
    const std::string answer =
        is_pair ? fmt::format("java.util.List.of({}, {})", ask(0), ask(1)) : ask(0);
    methods += fmt::format("{} {{ return {}{}; }} ",
                           replace_all(declaration(api_method(function), java_type), "int[]",
                                       "java.util.List<Integer>"),
                           answer, function.returns.is(Scalar::Bool) ? " != 0" : "");
  }
  return fmt::format("class {} {{ {}}}\n", api.class_name(), methods);
}

}  // namespace

std::string java_site_classes(const Signature& signature, std::string_view solution) {
  std::string text = signature.api == nullptr ? "" : java_api(*signature.api);
  for (const NodeKind* kind : missing_node_kinds(signature, solution, java_syntax)) {
    if (!is_listed(kind->class_name, "ListNode TreeNode NestedInteger"))
      text += java_node_class(*kind);
  }
  return text.empty() ? "" : "\n" + text;
}

std::string java_declaration(const Signature& signature) {
  return replace_all(declaration(signature, java_type), "; ", "\n    ");
}

std::string java_starter(const Signature& signature) {
  if (signature.site->runs_programs) {
    return fmt::format(
        "import java.util.*;\n\npublic class Main {{\n    public static void main(String[] args) "
        "{{\n        // {}\n    }}\n}}\n",
        starter_remark);
  }
  std::vector<std::string> methods;
  for (const Method& member : with_usable_names(signature, java_syntax).methods) {
    const Type result = member.returns;
    methods.push_back(fmt::format(
        "    public {} {{\n{}{}    }}\n", declaration(member, java_type),
        methods.empty() ? fmt::format("        // {}\n", starter_remark) : "",
        result == void_type ? "" : fmt::format("        return {};\n", java_zero(result))));
  }
  const Api* api = signature.api;
  const bool inherits = api != nullptr && api->access != Api::Access::Object;
  return fmt::format(
      "{}class {}{} {{\n{}}}\n",
      signature.site->has_prelude ? "" : "import java.util.*;\n\npublic ", signature.class_name,
      inherits ? fmt::format(" extends {}", api->class_name()) : "", join(methods, "\n"));
}

std::string with_site_imports(std::string_view text) {
  const std::vector<CodeToken> tokens = code_tokens(text, java_syntax);
  std::string result(text);
  size_t after_package = 0;
  std::vector<TokenSpan> own_imports;
  for (auto first = tokens.begin();
       first != tokens.end() && first->is_among({"package", "import"});) {
    const auto last = std::find(first, tokens.end(), ";");
    if (last == tokens.end()) break;
    const bool is_of_the_jdk = first[first[1] == "static" ? 2 : 1].is_among({"java", "javax"});
    if (*first == "package") {
      after_package = last->end();
    } else if (!is_of_the_jdk) {
      own_imports.emplace_back(first, last + 1);
    }
    first = last + 1;
  }
  if (after_package > 0 || !own_imports.empty()) blank_out_tests(result, tokens);
  if (!own_imports.empty()) blank_out_imports(result, own_imports);
  return result.insert(after_package, site_imports);
}

}  // namespace judge
