#include "formats/leetcode/title.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/encoding.h"
#include "base/text.h"

namespace judge {
namespace {

constexpr size_t most_slug_length = 200;

// A longer line that ends with a full stop is an item of a numbered list.
constexpr size_t most_title_length = 60;

constexpr std::pair<std::string_view, std::string_view> difficulty_words[] = {
    {"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"},
    {"简单", "Easy"}, {"中等", "Medium"},   {"困难", "Hard"},
};

// Headings that name a part of the page, and not the problem.
constexpr std::string_view part_headings =
    "|description|problem|problem description|problem "
    "statement|question|statement|task|easy|medium|hard|";

struct NumberedTitle {
  std::string number;
  std::string title;
};

// Splits "0001. Two Sum" and "01.02-rest", whose number ends at one of `separators`.
std::optional<NumberedTitle> split_number(std::string_view text, std::string_view separators) {
  size_t end = 0;
  while (end < text.size() &&
         (is_digit(text[end]) || (end > 0 && text[end] == '.' && text.size() > end + 3 &&
                                  is_digit(text[end + 1]) && text[end + 3] == '.'))) {
    ++end;
  }
  const std::string_view rest = trim(text.substr(end));
  if (end == 0 || rest.empty()) return std::nullopt;
  if (!contains(separators, rest.substr(0, 1)) && !contains(separators, text.substr(end, 1)))
    return std::nullopt;
  std::string_view number = text.substr(0, end);
  while (number.size() > 1 && number[0] == '0' && !contains(number, ".")) number.remove_prefix(1);
  const size_t title = std::min(rest.find_first_not_of(" .-_:]"), rest.size());
  return NumberedTitle{std::string(number), std::string(rest.substr(title))};
}

std::optional<NumberedTitle> numbered_title(std::string_view line) {
  line = trim(line);
  for (const std::string_view prefix : {"#", "title:", "\"", "leetcode", "problem", "#", "["}) {
    if (lowercase(line.substr(0, prefix.size())) == prefix) line = trim(line.substr(prefix.size()));
  }
  if (line.ends_with('"')) line.remove_suffix(1);
  std::optional<NumberedTitle> split = split_number(line, ".-:]");
  const bool has_words = split && std::any_of(split->title.begin(), split->title.end(), [](char c) {
                           return is_letter(c) || (c & 0x80) != 0;
                         });
  const bool is_sentence =
      (line.ends_with('.') && line.size() > most_title_length) || contains(line, "。");
  return has_words && !is_sentence ? split : std::nullopt;
}

// "# 7. Tall Books" for Markdown's "# [7. Tall Books][link]".
std::string without_link_reference(std::string_view line) {
  line = trim(line);
  const size_t close = line.find("][");
  const size_t end = line.find(']', close + 1);
  if (!line.starts_with("# [") || close == std::string_view::npos || end == std::string_view::npos)
    return std::string(line);
  const std::string_view text = line.substr(3, close - 3);
  if (std::all_of(text.begin(), text.end(), is_digit)) return std::string(line);
  return "# " + std::string(text) + std::string(line.substr(end + 1));
}

NumberedTitle title_in(LineSpan header) {
  for (const Line& line : header) {
    if (auto found = numbered_title(without_link_reference(line.text))) return *found;
  }
  for (const Line& line : header) {
    const std::string text = without_link_reference(line.text);
    if (!text.starts_with("# ")) continue;
    const std::string title = text.substr(2);
    const std::string words = lowercase(title.substr(0, title.find_last_not_of(" :.") + 1));
    if (!contains(part_headings, "|" + words + "|")) return {"", title};
  }
  return {};
}

// Cuts off the "(Easy)" that some tools put after a title, and the padlock of a paid problem.
std::string bare_title(std::string title) {
  title = replace_all(title, " \U0001F512", "");
  for (const auto& [word, difficulty] : difficulty_words) {
    const std::string suffix = " (" + std::string(word) + ")";
    if (lowercase(title).ends_with(suffix)) title.resize(title.size() - suffix.size());
  }
  return title;
}

std::string difficulty_in(LineSpan header, const std::string& title) {
  for (const Line& line : header) {
    std::string text = lowercase(title.empty() ? line.text : replace_all(line.text, title, ""));
    std::replace_if(
        text.begin(), text.end(), [](char c) { return !is_letter(c) && (c & 0x80) == 0; }, ' ');
    for (const auto& [word, difficulty] : difficulty_words) {
      if (contains(" " + text + " ", " " + std::string(word) + " ")) return std::string(difficulty);
    }
  }
  return "";
}

// As the site makes them: "Pow(x, n)" is "powx-n".
std::string slug_of(std::string_view title) {
  std::string slug;
  for (const char c : lowercase(title.substr(0, most_slug_length))) {
    if (is_letter(c) || is_digit(c)) slug += c;
    if ((c == ' ' || c == '-' || c == '_') && !slug.empty() && slug.back() != '-') slug += '-';
  }
  if (slug.ends_with('-')) slug.pop_back();
  return slug;
}

// "Tall Books" for a file that is named after its class.
std::string with_word_breaks(std::string_view name) {
  std::string words;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z' && !words.empty() && words.back() >= 'a' && words.back() <= 'z')
      words += ' ';
    words += c;
  }
  return words;
}

// A statement may link to other problems, but not before its story.
std::string own_link(std::string_view text) {
  for (const std::string_view site :
       {"leetcode.com/problems/", "leetcode.cn/problems/", "leetcode-cn.com/problems/"}) {
    const size_t at = text.find(site);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = text.substr(at + site.size(), most_slug_length);
    const std::string_view slug(rest.begin(), std::find_if(rest.begin(), rest.end(), [](char c) {
                                  return !is_word_character(c) && c != '-';
                                }));
    if (!slug.empty()) return "https://" + std::string(site) + std::string(slug) + "/";
  }
  return "";
}

// What "[label]: address" says anywhere in the page, for a heading "# [Tall Books][label]".
std::string_view heading_address(LineSpan header, std::string_view page) {
  for (const Line& line : header) {
    const size_t close = line.text.find("][");
    if (!line.text.starts_with("# [") || close == std::string::npos) continue;
    const std::string label = line.text.substr(close + 1, line.text.find(']', close + 1) - close);
    std::string_view rest = page.substr(std::min(page.find("\n" + label + ":"), page.size()));
    take_first_line(rest);
    return take_first_line(rest);
  }
  return "";
}

NumberedTitle title_in_file_name(std::string_view name) {
  if (!name.empty() && std::all_of(name.begin(), name.end(), is_digit))
    return {split_number(std::string(name) + "-", "-")->number, ""};
  const size_t letters = name.find_first_of("0123456789");
  const bool has_prefix = letters <= 2 || lowercase(name.substr(0, letters)) == "problem";
  const auto split = has_prefix && letters < name.size()
                         ? split_number(name.substr(letters), ".-_ ]")
                         : std::nullopt;
  return split.value_or(NumberedTitle{"", std::string(name)});
}

}  // namespace

bool is_numbered_title(std::string_view line) {
  return numbered_title(line).has_value();
}

Identity identify(LineSpan header, std::string_view page, std::string_view linking_text,
                  std::string_view file_name) {
  const NumberedTitle stated = title_in(header);
  const NumberedTitle named = title_in_file_name(file_name);
  Identity identity;
  Origin& origin = identity.origin;
  origin.number = stated.number.empty() ? named.number : stated.number;
  origin.title = bare_title(stated.title);
  origin.difficulty = difficulty_in(header, origin.title);
  origin.url = own_link(linking_text);
  if (origin.url.empty()) origin.url = own_link(heading_address(header, page));
  const std::string_view url = std::string_view(origin.url).substr(0, origin.url.size() - 1);
  identity.slug = url.substr(url.rfind('/') + 1);
  // An unnumbered heading may be anything, so a numbered file's name goes before it. Of a Chinese
  // title only a stray letter would be left.
  const bool is_latin = count_characters(origin.title) + 4 > origin.title.size();
  const bool trusts_title =
      named.title.empty() || (is_latin && (!stated.number.empty() || named.number.empty()));
  if (identity.slug.empty() && trusts_title) identity.slug = slug_of(origin.title);
  if (identity.slug.empty()) identity.slug = slug_of(with_word_breaks(named.title));
  if (identity.slug.empty()) identity.slug = slug_of(origin.number);
  return identity;
}

}  // namespace judge
