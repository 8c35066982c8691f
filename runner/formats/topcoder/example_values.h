// The values in an Examples section, which may run over several lines.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/prose/lines.h"
#include "problem/problem.h"

namespace judge {

// A place in the section. The column counts from the start of ExampleValues::line().
struct Spot {
  size_t line = 0;
  size_t column = 0;
};

// Its Faults have offsets into the file.
class ExampleValues {
 public:
  explicit ExampleValues(LineSpan lines);

  // Without the white space around it; empty if it is filler.
  std::string_view line(size_t index) const;

  // Reads an argument for each parameter. They must fill all from `start` to the line `end`.
  Values read_arguments(Spot start, size_t end, const std::vector<Parameter>& parameters) const;

  // Reads one value, and moves `spot` past it. The Fault's cause starts with `subject`.
  Value read(Spot& spot, size_t end, Type type, std::string_view subject) const;

  // Whether the brace or the quote comes next with which a value of that type begins.
  bool opens_value(Spot spot, Type type) const;

 private:
  size_t position_of(Spot spot) const;
  Spot spot_at(size_t position) const;

  LineSpan lines_;
  std::string text_;
  std::vector<size_t> starts_;  // of each line in text_, and its end
};

}  // namespace judge
