#include "formats/leetcode/inline_markdown.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::string_view html_inline_tags =
    " a b i u em strong code sup sub span font br img ins del var tt kbd mark small meta p pre li "
    "ul ol div ";

// No tag or address is longer; this keeps a line of open brackets from taking quadratic time.
constexpr size_t most_markup_length = 2000;

std::string escape_html(std::string_view text) {
  return replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;");
}

class InlineMarkdown {
 public:
  explicit InlineMarkdown(std::string_view line) : line_(line) {}

  std::string to_html() {
    while (at_ < line_.size()) {
      const bool is_read =
          (!in_string_ && take_backtick()) ||
          (!in_code_ && (take_escape() || (in_string_ ? take_highlight() : take_markup())));
      if (!is_read) take_plain();
    }
    return html_;
  }

 private:
  std::string_view rest() const { return line_.substr(at_, most_markup_length); }

  bool skip(size_t count) {
    at_ += count;
    return true;
  }

  bool take_backtick() {
    if (line_[at_] != '`') return false;
    in_code_ = !in_code_ && contains(rest().substr(1), "`");
    return skip(1);
  }

  // A string's own \" is no escape of Markdown's.
  bool take_escape() {
    const std::string_view pair = rest().substr(0, 2);
    if (pair.size() < 2 || pair[0] != '\\' || std::ispunct(pair[1] & 0xFF) == 0) return false;
    html_ += escape_html(pair[1] == '"' ? pair : pair.substr(1));
    return skip(2);
  }

  // Statements highlight a part of a string, as in "a**bc**d". Other stars in it are its own.
  bool take_highlight() {
    const std::string_view mark = rest().starts_with("**") ? "**" : "`";
    if (!rest().starts_with(mark)) return false;
    const std::string_view after = rest().substr(mark.size());
    const std::string_view word(after.begin(), std::find_if(after.begin(), after.end(), [](char c) {
                                  return !is_word_character(c) && c != '.';
                                }));
    if (word.empty() || !after.substr(word.size()).starts_with(mark)) return false;
    html_ += word;
    return skip(word.size() + 2 * mark.size());
  }

  bool take_markup() { return take_tag() || take_link() || take_operator() || take_emphasis(); }

  // Stars between two numbers: 10**5 or 2 *10.
  bool take_operator() {
    const size_t length = rest().find_first_not_of('*');
    if (length == 0 || length > 2) return false;
    const std::string_view before = trim(line_.substr(0, at_).substr(at_ < 2 ? 0 : at_ - 2));
    const std::string_view after = trim(rest().substr(length, 2));
    if (before.empty() || after.empty() || !is_digit(before.back()) || !is_digit(after[0]))
      return false;
    html_ += rest().substr(0, length);
    return skip(length);
  }

  bool take_tag() {
    if (!contains(html_inline_tags, " " + tag_at(rest()) + " ")) return false;
    const std::string_view tag = rest().substr(0, rest().find('>') + 1);
    html_ += tag;
    return !tag.empty() && skip(tag.size());
  }

  // [text](address) and ![text](address), but not a[i](j).
  bool take_link() {
    if (at_ == link_end_) return skip(link_tail_);
    const bool is_image = rest().starts_with("![");
    if (!is_image && line_[at_] != '[') return false;
    const size_t close = rest().find(']');
    if (close == std::string_view::npos || !rest().substr(close).starts_with("](")) return false;
    const std::string_view tail = rest().substr(close, rest().substr(close).find(')') + 1);
    if (tail.find_first_of("/.#") == std::string_view::npos) return false;
    if (is_image) return skip(close + tail.size());
    link_end_ = at_ + close;
    link_tail_ = tail.size();
    return skip(1);
  }

  // Stars or underscores with a word on one side only: not 2*n, 2 * n or x_i.
  bool take_emphasis() {
    const size_t length = std::min(rest().find_first_not_of("*_"), rest().size());
    if (length == 0) return false;
    const char before = at_ == 0 ? ' ' : line_[at_ - 1];
    const char after = length == rest().size() ? ' ' : rest()[length];
    const bool opens = contains(" (", {&before, 1});
    const bool closes = contains(" ).,:;?!", {&after, 1});
    return (length > 1 || opens != closes) && skip(length);
  }

  void take_plain() {
    const bool is_char =
        !in_string_ && rest().size() >= 3 && rest()[0] == '\'' && rest()[2] == '\'';
    if (line_[at_] == '"' || rest().starts_with("&quot;")) in_string_ = !in_string_;
    const std::string_view kept = rest().substr(0, is_char ? 3 : 1);
    html_ += kept == "&" && !in_code_ ? "&" : escape_html(kept);
    skip(kept.size());
  }

  std::string_view line_;
  size_t at_ = 0;
  std::string html_;
  bool in_code_ = false;
  bool in_string_ = false;
  size_t link_end_ = std::string_view::npos;  // where the text of an open link ends
  size_t link_tail_ = 0;                      // the length of its "](address)"
};

}  // namespace

std::string markdown_to_html(std::string_view line) {
  return InlineMarkdown(line).to_html();
}

std::string verbatim_to_html(std::string_view line) {
  const std::string_view text = trim(line);
  const size_t close = text.starts_with("**") ? text.find("**", 2) : std::string_view::npos;
  if (close == std::string_view::npos) return escape_html(line);
  return escape_html(text.substr(2, close - 2)) + escape_html(text.substr(close + 2));
}

std::string tag_at(std::string_view text) {
  if (!text.starts_with('<')) return "";
  text.remove_prefix(text.starts_with("</") ? 2 : 1);
  const auto* const end = std::find_if_not(text.begin(), text.end(), is_word_character);
  const bool is_tag = end == text.end() || *end == '>' || *end == '/' || is_space(*end);
  return is_tag ? lowercase({text.begin(), end}) : "";
}

}  // namespace judge
