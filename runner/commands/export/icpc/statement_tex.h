// A package's statement.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct StatementPart {
  std::string heading;  // empty for the story
  std::string text;
};

// All text is shown as it is, with its line breaks: none of it counts as LaTeX.
std::string statement_tex(std::string_view title, const std::vector<StatementPart>& parts);

}  // namespace judge
