#include "report/table.h"

#include <algorithm>
#include <numeric>

#include "base/encoding.h"
#include "base/text.h"

namespace judge {

namespace {

constexpr size_t column_gap = 2;
constexpr size_t min_cut_width = 6;

class TableLayout {
 public:
  TableLayout(const std::vector<Row>& rows, std::string_view alignment, const Style& style)
      : rows_(rows), alignment_(alignment), style_(style), widths_(rows[0].size()) {
    alignment_.resize(widths_.size(), 'l');
    measure(SIZE_MAX);
    // A very long cell then gets a line of its own.
    if (!fits(std::accumulate(widths_.begin(), widths_.end(), column_gap * widths_.size())))
      measure(style.width * 2 / 5);
  }

  std::string text(size_t keys) const {
    std::string parts;
    for (size_t next = std::min(keys, widths_.size()); next < widths_.size() || parts.empty();) {
      std::vector<size_t> columns;
      size_t used = 0;
      const auto take = [&](size_t column) {
        columns.push_back(column);
        used += widths_[column] + column_gap;
      };
      for (size_t key = 0; key < std::min(keys, widths_.size()); ++key) take(key);
      while (next < widths_.size() && (columns.size() == keys || alignment_[next] == 'c' ||
                                       fits(used + widths_[next] + column_gap)))
        take(next++);
      if (!parts.empty()) parts += '\n';
      for (const Row& row : rows_)
        parts +=
            (&row == rows_.data() ? style_.dim(line(row, columns)) : line(row, columns)) + "\n";
    }
    return parts;
  }

 private:
  bool fits(size_t width_with_gap) const {
    return style_.width == 0 || width_with_gap <= style_.width + column_gap;
  }

  void measure(size_t max_counted) {
    std::ranges::fill(widths_, 0);
    for (const Row& row : rows_) {
      for (size_t i = 0; i < row.size(); ++i)
        widths_[i] = std::max(widths_[i], std::min(display_width(row[i].text), max_counted));
    }
  }

  std::string line(const Row& row, const std::vector<size_t>& columns) const {
    std::string text;
    size_t start = 0;
    for (const size_t i : columns) {
      if (i >= row.size()) break;
      std::string content = row[i].text;
      if (const size_t room = style_.width - std::min(style_.width, start);
          alignment_[i] == 'c' && style_.width > 0 && display_width(content) > room)
        content = room < min_cut_width ? "" : abbreviate(content, room - 3);
      const size_t width = display_width(content);
      const std::string padding(widths_[i] - std::min(widths_[i], width), ' ');
      const std::string shown = row[i].colour ? style_.coloured(*row[i].colour, content) : content;
      start += widths_[i] + column_gap;
      text += alignment_[i] == 'r' ? padding + shown : shown + padding;
      text += width > widths_[i] ? "\n" + std::string(start, ' ') : std::string(column_gap, ' ');
    }
    return text.erase(text.find_last_not_of(" \n") + 1);
  }

  const std::vector<Row>& rows_;
  std::string alignment_;
  const Style& style_;
  std::vector<size_t> widths_;
};

}  // namespace

std::string format_table(const std::vector<Row>& rows, std::string_view alignment,
                         const Style& style, size_t keys) {
  return TableLayout(rows, alignment, style).text(keys);
}

std::string padded(std::string_view text, size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

}  // namespace judge
