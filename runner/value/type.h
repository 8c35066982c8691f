// The types that a method takes and returns.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

enum class Scalar { Int, Long, Double, Char, Bool, String };

// A scalar inside `depth` levels of arrays.
struct Type {
  static constexpr int most_depth = 16;

  Scalar scalar = Scalar::Int;
  int depth = 0;

  bool is_array() const { return depth > 0; }
  bool is(Scalar other) const { return depth == 0 && scalar == other; }
  bool has_length() const { return is_array() || scalar == Scalar::String; }
  Type element() const { return {scalar, depth - 1}; }
  bool operator==(const Type&) const = default;
};

// Reads a type as Java, C++, C#, Visual Basic or TopCoder's Python statements spell it.
std::optional<Type> parse_type(std::string_view spelling);

// "int", "string[]".
std::string to_string(Type type);

// "an int", "a string[]".
std::string with_article(Type type);

}  // namespace judge
