// The problem's number in a path such as "0559.deepest-leaf/Solution.java".

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/pattern.h"
#include "base/text.h"
#include "workspace/definitions.h"
#include "workspace/problem_finder.h"

namespace judge {
namespace {

// What people put before the number, folded.
const LazyRE2 number_prefix{"^(|[gpqs]|lc|no|id|leetcode|problem|question|solution)$"};

// The file, its language's folder and its problem's.
constexpr int max_numbered_levels = 3;

// The first word after the number of a folder that holds many problems, as in "100-days".
const LazyRE2 collection_word{
    "^(day|question|problem|task|exercise|challenge|interview|algorithm|solution|dsa|leetcode|top|"
    "mustdo|hot)"};

const LazyRE2 year_number{R"(^20[12]\d$)"};

// "100-days", "leetcode-150", "0100-0199".
bool names_collection(std::string_view digits, std::string_view title) {
  const bool is_round = digits.ends_with("00") || digits.ends_with("50");
  if (title.empty()) return is_round;
  if (title.size() > 2 && std::ranges::all_of(title, is_digit)) return true;
  return (is_round || title.starts_with("day")) && has_match(title, collection_word);
}

// "Path sum" and "path sum II", in either order.
bool are_of_one_series(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  return b.starts_with(a) && contains(" i ii iii iv ", fmt::format(" {} ", b.substr(a.size())));
}

}  // namespace

NumberedName split_number(const std::string& name) {
  static const LazyRE2 digits{R"(\d+)"};
  const Match number = find_match(name, digits);
  if (!number || number[0].size() > 4 || !has_match(folded_name(number.before), number_prefix))
    return {"", folded_name(name)};
  return {std::string(number[0]), folded_name(number.after)};
}

std::string problem_number_in(const fs::path& path, std::string_view slug) {
  const std::string folded_slug = folded_name(slug);
  std::vector<NumberedName> names;
  fs::path place = fs::path(path).replace_extension();
  for (int level = 0; level < max_numbered_levels; ++level, place = place.parent_path()) {
    names.push_back(split_number(place.filename()));
    if (!names.back().digits.empty() && names.back().title == folded_slug) return "";
  }
  for (const NumberedName& name : names) {
    const auto& [digits, title] = name;
    const bool names_folder = &name != names.data();
    if (title == folded_slug || digits + title == folded_slug) return "";
    if (digits.empty() || (names_folder && names_collection(digits, title))) continue;
    if (are_of_one_series(title, folded_slug)) return name.number();
    // People also count their own files, as in "003-two-sum-by-sorting".
    if (contains(title, folded_slug)) return name.number().size() > 2 ? name.number() : "";
    // As in "33. Search/33.cpp".
    const bool is_repeated = names_folder && name.number() == names[0].number() &&
                             names[0].title.size() < 2 && title.size() > 2;
    if (is_repeated || (digits.size() > 2 && !has_match(digits, year_number))) return name.number();
  }
  return "";
}

}  // namespace judge
