// What a valid value of one parameter looks like.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/bound.h"
#include "value/value.h"

namespace judge {

enum class Order { Any, Ascending, Descending };

// The rules for the numbers, strings and chars in a value, however deep in arrays they lie.
struct ScalarRules {
  std::optional<Bound> min;
  std::optional<Bound> max;
  std::optional<std::string> alphabet;  // every allowed character, in ascending order
  Values choices;                       // none means any
};

// The rules for one level of a value: an array and its elements, or a string and its characters.
struct SequenceRules {
  std::optional<Bound> min_length;
  std::optional<Bound> max_length;
  Order order = Order::Any;
  bool distinct = false;
  bool permutation = false;  // of consecutive numbers that start at `min`, or at 0 without one
  bool rectangular = false;  // all elements have the same length
};

struct Constraints {
  ScalarRules scalars;
  std::vector<SequenceRules> levels;  // the value itself first, then its elements, and so on

  // The rules of a level, which are none if `levels` does not reach it.
  const SequenceRules& level(size_t depth) const;

  // The same for changing them; lengthens `levels` as needed.
  SequenceRules& edit_level(size_t depth);

  // All its bounds but those on the value's own length.
  std::vector<Bound*> element_bounds();
};

// "a-c_" is "_abc". A hyphen makes a range only between two digits or two letters of one case.
std::string expand_alphabet(std::string_view ranges);

// The reverse of expand_alphabet.
std::string compact_alphabet(std::string_view characters);

}  // namespace judge
