// Random types and values, for RapidCheck properties.
#pragma once

#include <bit>
#include <ostream>

#include "base/encoding.h"
#include "testing/property.h"
#include "value/notation.h"

namespace judge {

inline std::ostream& operator<<(std::ostream& stream, const Value& value) {
  return stream << to_text(value);
}

// These draw from the property that is running.
inline Type any_type() {
  return {static_cast<Scalar>(*rc::gen::resize(100, rc::gen::inRange(0, 6))),
          *rc::gen::inRange(0, 4)};
}

// With `only_utf8`, chars and strings are those that JSON can hold.
inline Value any_value(Type type, bool only_utf8 = false) {
  if (type.is_array()) {
    Values elements(*rc::gen::inRange<size_t>(0, 5));
    for (Value& element : elements) element = any_value(type.element(), only_utf8);
    return Value(std::move(elements));
  }
  switch (type.scalar) {
    case Scalar::Int:
      return *rc::gen::arbitrary<int>();
    case Scalar::Long:
      return *rc::gen::arbitrary<int64_t>();
    case Scalar::Double:
      return std::bit_cast<double>(*rc::gen::resize(100, rc::gen::arbitrary<uint64_t>()));
    case Scalar::Bool:
      return *rc::gen::arbitrary<bool>();
    case Scalar::Char:
      return static_cast<char>(*rc::gen::arbitrary<uint8_t>() & (only_utf8 ? 0x7F : 0xFF));
    default:
      const auto text = *rc::gen::container<std::string>(rc::gen::arbitrary<char>());
      return only_utf8 ? valid_utf8(text) : text;
  }
}

}  // namespace judge
