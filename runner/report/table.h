// Rows and columns on the terminal.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/console.h"

namespace judge {

struct Cell {
  Cell(std::string content = "", std::optional<Verdict> verdict = {})
      : text(std::move(content)), colour(verdict) {}
  Cell(const char* content) : text(content) {}
  Cell(Verdict verdict) : text(to_string(verdict)), colour(verdict) {}

  std::string text;  // printable, and on one line
  std::optional<Verdict> colour;
};

using Row = std::vector<Cell>;

// The first row is the header, and no other is longer. `alignment` has a letter for each column:
// 'r' aligns it to the right, and 'c' lets the last one be cut short; the others are aligned to the
// left. A table too wide for the terminal comes in parts, each of which repeats the first `keys`
// columns.
std::string format_table(const std::vector<Row>& rows, std::string_view alignment,
                         const Style& style, size_t keys = 1);

// With spaces after it, so that it takes at least `width` columns.
std::string padded(std::string_view text, size_t width);

}  // namespace judge
