// A statement in the comments of a program, where FileEdit and KawigiEdit put it.
#include <algorithm>

#include "base/text.h"
#include "statement/dialects/dialect.h"
#include "statement/listing.h"

namespace judge {
namespace {

struct BlockStyle {
  std::string_view open;
  std::string_view close;
};

constexpr BlockStyle block_styles[] = {
    {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"r\"\"\"", "\"\"\""}, {"#if 0", "#endif"}};

// Longer ones first. The star is that of a block comment's margin.
constexpr std::string_view line_marks[] = {"//~", "///", "//", "#", "'", "*", ""};

struct Comment {
  size_t first = 0;
  size_t end = 0;
  bool is_closed = true;
};

std::optional<std::string_view> after_mark(std::string_view line, std::string_view mark) {
  if (mark.empty()) return line;
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  if (!line.starts_with(mark)) return std::nullopt;
  line.remove_prefix(mark.size());
  return line.starts_with(' ') ? line.substr(1) : line;
}

bool has_marked_label(const Line& line, std::string_view mark, Spellings labels) {
  const auto text = after_mark(line.text, mark);
  return text && after_label(*text, labels);
}

// The block comment that holds the line `inner`.
std::optional<Comment> block_around(const Lines& lines, size_t inner) {
  const BlockStyle* open = nullptr;
  size_t first = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    std::string_view text = trim(lines[i].text);
    for (const BlockStyle& style : block_styles) {
      if (open != nullptr || !text.starts_with(style.open)) continue;
      open = &style;
      first = i;
      text.remove_prefix(style.open.size());
    }
    // After the definition, an example may have the closing mark inside a string.
    if (open != nullptr &&
        (i < inner ? contains(text, open->close)
                   : text.starts_with(open->close) || text.ends_with(open->close))) {
      if (i >= inner) return Comment{first, i + 1};
      open = nullptr;
    }
    if (open == nullptr && i >= inner) return std::nullopt;
  }
  return Comment{first, lines.size(), false};
}

// The run of line comments around `inner`. It reaches over other lines as long as examples follow.
Comment run_around(const Lines& lines, size_t inner, std::string_view mark) {
  const auto belongs = [&](size_t i) {
    const std::string_view text = trim(lines[i].text);
    return text.empty() || text.starts_with(mark.substr(0, 2));
  };
  Comment comment{inner, inner};
  while (comment.first > 0 && belongs(comment.first - 1)) --comment.first;
  for (size_t i = inner; i < lines.size() && !contains(lines[i].text, "END CUT HERE"); ++i) {
    if (has_marked_label(lines[i], mark, {"returns"})) comment.end = i;
  }
  while (comment.end < lines.size() && belongs(comment.end)) ++comment.end;
  return comment;
}

std::string comment_text(std::string_view line, std::string_view mark, bool is_edge) {
  for (const BlockStyle& style : block_styles) {
    if (!is_edge) break;
    if (trim(line).starts_with(style.open)) line = trim(line).substr(style.open.size());
    if (const size_t close = line.rfind(style.close); close != std::string_view::npos) {
      line = line.substr(0, line.substr(0, close).find_last_not_of('*') + 1);
    }
  }
  line = after_mark(line, mark).value_or(after_mark(line, "//").value_or(line));
  // An editor fills the blank lines of a Javadoc comment with these.
  const bool is_paragraph_tag = trim(line) == "<p>" || trim(line) == "<p/>";
  return std::string(is_paragraph_tag ? "" : line);
}

Ending comment_ending(const Lines& lines, const Comment& comment, bool is_block) {
  if (is_block) return comment.is_closed ? Ending::Complete : Ending::CutShort;

  const auto has = [&](std::string_view text) {
    return std::any_of(lines.begin(), lines.end(),
                       [&](const Line& line) { return contains(line.text, text); });
  };
  if (has("BEGIN CUT HERE") && !has("END CUT HERE")) return Ending::CutShort;
  return comment.end < lines.size() ? Ending::Complete : Ending::Unknown;
}

std::optional<Page> comment_page(const Lines& lines, size_t class_line, std::string_view mark) {
  const bool is_block = mark.empty() || mark == "*";
  const auto comment =
      is_block ? block_around(lines, class_line) : run_around(lines, class_line, mark);
  const auto top = std::find_if(lines.begin(), lines.end(),
                                [](const Line& line) { return !trim(line.text).empty(); });
  Page page{.is_source_file = opens_program(top->text)};
  // Prose about comments can open one that never closes.
  if (!comment || (!comment->is_closed && !page.is_source_file)) return std::nullopt;
  page.ending = comment_ending(lines, *comment, is_block);
  for (size_t i = comment->first; i < comment->end; ++i) {
    const bool is_edge = is_block && (i == comment->first || i + 1 == comment->end);
    page.lines.push_back({comment_text(lines[i].text, mark, is_edge), lines[i].offset});
  }
  if (page.ending != Ending::Complete) return page;
  page.lines.push_back({"END CUT HERE", page.lines.back().offset});
  for (size_t i = 0; i < lines.size() && !page.is_source_file; ++i) {
    if (i < comment->first || i >= comment->end) page.lines.push_back(lines[i]);
  }
  return page;
}

}  // namespace

std::optional<Page> read_source_comments(std::string_view text) {
  const Lines lines = to_lines(text);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (!contains(lines[i].text, "Class")) continue;
    for (const std::string_view mark : line_marks) {
      if (has_marked_label(lines[i], mark, {"class", "class name"}) &&
          std::any_of(&lines[i], &lines[std::min(i + 8, lines.size() - 1)], [&](const Line& line) {
            return has_marked_label(line, mark, {"method", "method name"});
          })) {
        return comment_page(lines, i, mark);
      }
    }
  }
  return std::nullopt;
}

}  // namespace judge
