// A package's input validator.
#pragma once

#include <string>

#include "judge/judge.h"

namespace judge {

// A Python program that reads the layout strictly, and checks the constraints. A class problem has
// the default layout. Each constraint that it leaves out gets a warning.
std::string input_validator(const Problem& problem, const Notify& warn);

// For a statement: how the default layout writes a parameter.
std::string describe_as_input(Type type);

}  // namespace judge
