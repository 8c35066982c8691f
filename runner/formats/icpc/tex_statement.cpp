#include "formats/icpc/tex_statement.h"

#include "base/encoding.h"
#include "base/pattern.h"
#include "base/text.h"

namespace judge {
namespace {

constexpr int max_tex_nesting = 3;

std::string tex_symbol(const Match& command) {
  static const std::map<std::string_view, std::string_view> symbols = {
      {"le", "<="},     {"leq", "<="},   {"ge", ">="},     {"geq", ">="}, {"ne", "!="},
      {"neq", "!="},    {"lt", "<"},     {"gt", ">"},      {"cdot", "*"}, {"times", "x"},
      {"ldots", "..."}, {"dots", "..."}, {"cdots", "..."}, {"item", "-"}, {"noindent", ""},
      {"left", ""},     {"right", ""},   {"centering", ""}};
  if (const auto found = symbols.find(command[1]); found != symbols.end())
    return std::string(found->second);
  if (command[0] == "$" || command[0] == "\\,") return "";
  if (command[0] == "~" || command[0] == "\\ ") return " ";
  if (command[0] == "\\\\") return "\n";
  return std::string(command[2].empty() ? command[0] : command[2]);
}

}  // namespace

std::string tex_title(std::string_view tex) {
  static const LazyRE2 plain = {R"(%%\s*plainproblemname:(.*))"};
  static const LazyRE2 name = {R"((?m)^[^%\n]*\\problemname\s*\{(.*)\})"};
  const std::string text = valid_utf8(tex);
  if (const Match match = find_match(text, plain)) return std::string(trim(match[1]));
  return std::string(trim(tex_as_text(find_match(text, name)[1], {})));
}

std::string tex_as_text(std::string_view tex, const PackageConstants& constants) {
  static const LazyRE2 comment = {R"((?m)(^|[^\\\n])%.*)"};
  static const LazyRE2 constant = {R"(\\constant\{([\w.]+)\})"};
  static const LazyRE2 layout = {
      R"(\\(?:illustration\{[^}]*\}\{[^}]*\}\{(?:[^{}]|\{[^{}]*\})*\}|)"
      R"((?:begin|end|label|includegraphics|[hv]space)\*?(?:\[[^\]]*\])?\{[^}]*\}(?:\[[!a-zH]*\])?))"};
  static const LazyRE2 wrapper = {
      R"(\\(?:problemname|(?:sub)*section\*?|emph|text\w*|math\w+|caption|url)\s*\{([^{}]*)\})"};
  static const LazyRE2 symbol = {R"(\\([a-zA-Z]+)|\\([$%&#_{}])|\\[, \\]|[$~])"};
  static const LazyRE2 blank_lines = {R"(\n(?:[ \t]*\n)+)"};
  std::string text = replace_matches(replace_all(valid_utf8(tex), "\r", ""), comment, R"(\1)");
  text = with_constants(replace_matches(text, constant, R"({{\1}})"), constants);
  text = replace_matches(text, layout, "");
  for (int i = 0; i < max_tex_nesting; ++i) text = replace_matches(text, wrapper, R"(\1)");
  text =
      replace_all(replace_all(replace_matches(text, symbol, tex_symbol), "``", "\""), "''", "\"");
  return std::string(trim(replace_matches(text, blank_lines, "\n\n"))) + "\n";
}

}  // namespace judge
