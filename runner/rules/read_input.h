// From a program's input back to its arguments.
#pragma once

#include <optional>
#include <string_view>

#include "rules/rule_book.h"

namespace judge {

// Without a layout, the text is the one argument. An array is as long as its len() or its "length"
// says, and else takes the rest of its line or of the input. Throws a Fault.
Values read_input(const RuleBook& book, std::string_view text);

// The offset of a line that its arguments would be written back as other words, as with 2.50 or
// 007.
std::optional<size_t> find_respelled(const RuleBook& book, const Values& arguments,
                                     std::string_view text);

// Also throws for such a line.
Values read_exact_input(const RuleBook& book, std::string_view text);

}  // namespace judge
