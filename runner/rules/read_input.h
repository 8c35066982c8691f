// From a program's input back to its arguments.
#pragma once

#include <string_view>

#include "rules/rule_book.h"

namespace judge {

// Without a layout, the text is the one argument. An array is as long as its len() or its "length"
// says, and else takes the rest of its line or of the input. Fills `arguments` and `spelled`, and
// throws a Fault.
Case read_input(const RuleBook& book, std::string_view text);

}  // namespace judge
