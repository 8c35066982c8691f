// Values as they travel to and from a solution's process.
//
// A word is eight bytes, least significant first. A number, char or bool is one word. A string is
// a word with its length, then its bytes; an array a word with its length, then its elements.
#pragma once

#include <string>
#include <string_view>

#include "value/type.h"
#include "value/value.h"

namespace judge {

std::string to_wire(const Value& value);

// The values one after the other, as the arguments of a call travel.
std::string arguments_to_wire(const Values& arguments);

// The bytes come from a solution, so they may be anything. Throws a Fault unless they are exactly
// one value of the type; an int may come back with up to 64 bits.
Value from_wire(std::string_view bytes, Type type);

}  // namespace judge
