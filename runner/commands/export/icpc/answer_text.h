// The answers of a class problem as a program's output.
#pragma once

#include <string>

#include "problem/problem.h"

namespace judge {

// An array is a line with its length, and then a line of its numbers or else its elements in turn.
std::string answer_text(const Value& answer, Type type);

// Why the value cannot be written as lines of text and be told from all others, or "".
std::string_view why_not_text(const Value& value);

// How to compare that text so that the problem's verdicts stay.
TokenRules answer_token_rules(const Problem& problem);

// An output validator in Python, for a problem whose arrays may be in any order.
std::string order_validator(const Problem& problem);

// For a statement: "a line with an int".
std::string describe_as_text(Type type);

}  // namespace judge
