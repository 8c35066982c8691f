// Types, and values in text and on the wire.

#include "base/document.h"
#include "testing/fuzz.h"
#include "value/notation.h"
#include "value/wire.h"

void judge::fuzz(std::string_view input) {
  if (const auto type = parse_type(input)) require(parse_type(to_string(*type)) == type);
  const Type type{static_cast<Scalar>(take_choice(input, 6)), take_choice(input, 4)};
  for (const auto& parse : {parse_argument, from_wire}) {
    Value value;
    try {
      value = parse(input, type);
    } catch (const Fault& fault) {
      require(fault.offset <= input.size());
      continue;
    }
    require(from_wire(to_wire(value), type) == value);
    const Type wide{type.scalar == Scalar::Int ? Scalar::Long : type.scalar, type.depth};
    require(parse_value(to_text(value), wide) == value);
  }
}
