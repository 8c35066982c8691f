#include "commands/export/icpc/statement_tex.h"

#include <fmt/format.h>

#include <map>

#include "base/encoding.h"
#include "base/text.h"

namespace judge {
namespace {

const std::map<char, std::string_view> tex_commands = {
    {'\\', "textbackslash"}, {'^', "textasciicircum"}, {'~', "textasciitilde"}, {'<', "textless"},
    {'>', "textgreater"},    {'|', "textbar"},         {'"', "textquotedbl"}};

std::string tex_line(std::string_view line) {
  std::string text;
  for (const char c : one_line(replace_all(line, "\t", " "))) {
    if (tex_commands.contains(c)) {
      text += fmt::format("\\{}{{}}", tex_commands.at(c));
      continue;
    }
    if (contains("{}$&#_%", {&c, 1})) text += '\\';
    if (contains("-'`,", {&c, 1}) && text.ends_with(c)) text += "{}";  // no ligature
    text += c;
  }
  return text;
}

}  // namespace

std::string statement_tex(std::string_view title, const std::vector<StatementPart>& parts) {
  std::string tex = fmt::format("\\problemname{{{}}}\n", tex_line(title));
  if (tex_line(title) != title) tex += fmt::format("%% plainproblemname: {}\n", one_line(title));
  for (const auto& [heading, text] : parts) {
    if (!heading.empty()) tex += fmt::format("\n\\section*{{{}}}\n", heading);
    bool starts_paragraph = true;
    for (const std::string_view line : split_lines(text)) {
      const std::string_view words = trim(line);
      if (!words.empty())
        tex += (starts_paragraph ? "\n\\noindent " : "\\newline ") + tex_line(words) + "\n";
      starts_paragraph = words.empty();
    }
  }
  return tex;
}

}  // namespace judge
