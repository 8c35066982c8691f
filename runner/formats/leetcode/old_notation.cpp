#include "formats/leetcode/old_notation.h"

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace judge {
namespace {

// Takes an integer, or the NULL that ends a list, and the spaces after it.
std::string_view take_list_item(std::string_view& text) {
  const size_t sign = text.starts_with('-') ? 1 : 0;
  size_t end = std::min(text.find_first_not_of("0123456789", sign), text.size());
  if (end == sign) end = lowercase(text.substr(0, 4)) == "null" ? 4 : 0;
  const std::string_view item = text.substr(0, end);
  text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  return item;
}

bool consists_of(std::string_view line, std::string_view characters) {
  return !trim(line).empty() && line.find_first_not_of(characters) == std::string_view::npos;
}

}  // namespace

std::string without_arrows(std::string_view text) {
  if (contains(text, "\"") || !contains(text, "->")) return std::string(text);
  std::string result;
  while (!text.empty()) {
    std::string_view rest = text;
    std::vector<std::string> items = {std::string(take_list_item(rest))};
    while (!items.back().empty() && rest.starts_with("->")) {
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', 2), rest.size()));
      items.emplace_back(take_list_item(rest));
    }
    const size_t length = std::max<size_t>(text.size() - rest.size(), 1);
    if (items.size() == 1 || items.back().empty()) {
      result += text.substr(0, length);
    } else {
      if (is_letter(items.back()[0])) items.pop_back();
      result += "[" + join(items, ",") + "] ";
    }
    text.remove_prefix(length);
  }
  return result;
}

std::string without_drawings(std::string_view text) {
  if (contains(text, "\"") || !contains(text, "[")) return std::string(text);
  const std::vector<std::string_view> lines = split_lines(text);
  const auto is_edges = [&](size_t i) {
    return i < lines.size() && consists_of(lines[i], " \t/\\");
  };
  std::string kept;
  for (size_t i = 0; i < lines.size(); ++i) {
    const bool is_nodes =
        consists_of(lines[i], " \t_-0123456789") && ((i > 0 && is_edges(i - 1)) || is_edges(i + 1));
    if (!is_nodes && !is_edges(i)) kept.append(lines[i]) += '\n';
  }
  return kept;
}

}  // namespace judge
