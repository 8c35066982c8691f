#include "language/cpp/dialect.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "language/cpp/diagnostics.h"

namespace judge {
namespace {

using Phrases = std::initializer_list<std::string_view>;

// Names in namespace std, with a space on each side.
constexpr std::string_view names_of_cpp17 =
    " data size empty byte gcd lcm sample apply clamp visit reduce any optional variant beta "
    "invoke as_const filesystem execution negation conjunction disjunction launder ";
constexpr std::string_view names_of_cpp11 =
    " next prev rank hash array ref cref move forward tuple tie get ignore function bind begin end "
    "ratio extent decay iota minmax all_of any_of none_of is_sorted is_heap shuffle to_string stoi "
    "stoll thread mutex future promise regex exchange align round trunc log2 exp2 cbrt hypot nan "
    "conditional atomic lock launch chrono remainder y0 y1 yn j0 j1 jn ";

bool is_among(std::string_view name, std::string_view names) {
  return !name.empty() && contains(names, fmt::format(" {} ", name));
}

bool has_any(std::string_view text, Phrases phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return contains(text, phrase); });
}

// The name that an error is about: y1 in "'int y1 [5]' redeclared", gcd in "'gcd(int, int)' is".
std::string subject_of(std::string_view error) {
  const size_t open = error.find('\'', error.find(" error: "));
  if (open == std::string_view::npos) return "";
  const std::string_view quoted = error.substr(open + 1, error.find('\'', open + 1) - open - 1);
  std::string name;
  for (const std::string_view token : tokens_of(quoted.substr(0, quoted.find_first_of("[(")))) {
    if (is_identifier(token)) name = token;
  }
  return name;
}

bool has_token(std::string_view code, Phrases sequence) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  return std::search(tokens.begin(), tokens.end(), sequence.begin(), sequence.end()) !=
         tokens.end();
}

void lower_standard(Dialect& dialect, std::string_view standard) {
  if (dialect.standard != "gnu++98") dialect.standard = standard;
}

// The solution has a global with a name that the library uses too.
void avoid_clash(const std::string& name, std::string_view code, const Dialect& failed,
                 Dialect& next) {
  if (is_among(name, names_of_cpp17) && failed.standard.ends_with("17")) {
    return lower_standard(next, "gnu++14");
  }
  if (!is_among(name, names_of_cpp11) && !failed.has_all_headers) return;
  const bool is_also_the_library_s =
      has_token(code, {".", name, "("}) || has_token(code, {"std", ":", ":", name});
  if (is_also_the_library_s || failed.renamed.contains(name))
    return lower_standard(next, "gnu++98");
  // The macro that renames it has to come after every header.
  next.renamed.insert(name);
  next.has_all_headers = true;
}

}  // namespace

Arguments Dialect::flags() const {
  Arguments flags = {"-std=" + standard};
  if (is_permissive) flags = flags + Arguments{"-fpermissive", "-Wno-narrowing"};
  return flags;
}

std::string Dialect::prelude() const {
  std::string text = has_all_headers ? "#include <bits/stdc++.h>\n#include <math.h>\n" : "";
  for (const std::string& name : renamed)
    text += fmt::format("#define {0} {0}_of_solution\n", name);
  return text;
}

std::string Dialect::describe() const {
  std::vector<std::string> parts = {join(flags(), " ")};
  if (has_all_headers) parts.emplace_back("all standard headers");
  for (const std::string& name : renamed) parts.push_back(name + " renamed");
  return join(parts, ", ");
}

std::optional<Dialect> older_dialect(const Dialect& failed, std::string_view output,
                                     std::string_view code,
                                     const std::function<bool(std::string_view)>& is_library_name) {
  const bool lacks_headers = !failed.has_all_headers && !contains(code, "bits/stdc++.h");
  Dialect next = failed;
  if (next.standard == "c++17") next.standard = "gnu++17";
  const Dialect unchanged = has_token(code, {"typeof"}) ? failed : next;

  for (const std::string& error : error_lines(output)) {
    const std::string name = subject_of(error);
    if (has_any(error, {"is ambiguous", "different kind of", "ambiguating new declaration",
                        "conflicts with a previous declaration"})) {
      avoid_clash(name, code, failed, next);
    } else if (has_any(error,
                       {"not declared", "not been declared", "undeclared identifier",
                        "is not a member of 'std'", "in namespace 'std'", "does not name a",
                        "unknown type name", "no template named", "there are no arguments to"})) {
      if (name == "gets") lower_standard(next, "gnu++11");
      if (lacks_headers && is_library_name(name)) next.has_all_headers = true;
    } else if (has_any(error, {"incomplete type", "undefined template"})) {
      if (lacks_headers && contains(error, "std::")) next.has_all_headers = true;
    } else if (has_any(error, {"C++17", "invocable as const"})) {
      if (failed.standard.ends_with("17")) lower_standard(next, "gnu++14");
    } else if (has_any(error, {"make_pair<", "string literal operator", "'constexpr' needed"}) ||
               (contains(error, "stream") &&
                has_any(error, {"to 'bool'", "operator!=", "operator=="})) ||
               (contains(error, "rvalue reference") && has_token(code, {"make_pair", "<"}))) {
      lower_standard(next, "gnu++98");
    } else if (has_any(error, {"extra qualification", "with no type", "address of temporary",
                               "address of rvalue", "narrowing conversion", "changes meaning of",
                               "return-statement with no value"})) {
      next.is_permissive = true;
    }
    // Later errors are often only echoes of the first, so it alone decides whether to go on.
    if (next == unchanged) return std::nullopt;
  }
  return next == unchanged ? std::nullopt : std::optional(next);
}

std::string remark_on_removed_operators(std::string_view code) {
  for (size_t at = code.find('?', 1); at != std::string_view::npos; at = code.find('?', at + 1)) {
    if (code[at - 1] == '<' || code[at - 1] == '>') {
      return fmt::format(
          "\nLine {} uses one of the operators >? and <?, which g++ has removed. Write max(a, b) "
          "for a >? b, and a = min(a, b) for a <?= b.",
          std::count(code.begin(), code.begin() + at, '\n') + 1);
    }
  }
  return "";
}

}  // namespace judge
