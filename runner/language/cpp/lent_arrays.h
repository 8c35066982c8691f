// g++ lets no lambda capture `int best[n][m]`, nor a generic one `int best[n]`. LeetCode's clang
// does, and memoised searches are written that way.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// The text, on the same lines, with each such `[&]` given a view that has the array's name. A
// lambda that takes the array's size is left as it is, since the view has another.
std::string with_lent_arrays(std::string_view text);

// What those views need.
constexpr std::string_view lent_array_prelude = R"(namespace judge_arrays {
template <class T> T* moved(T* first, long by) { return first + by; }
template <class Row> struct Rows {
  Row first;
  long row_size;
  Row operator[](long i) const { return moved(first, i * row_size); }
  friend Rows moved(Rows rows, long by) { return {moved(rows.first, by), rows.row_size}; }
};
template <class Row> Rows<Row> rows(Row first, long row_size) { return {first, row_size}; }
}
)";

}  // namespace judge
