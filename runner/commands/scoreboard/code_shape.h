// What stays of a solution without its own names, its comments and its spacing.
#pragma once

#include <string>

#include "judge/submission.h"

namespace judge {

// A hash. Names that the solution only uses, such as min or push_back, count, and so do the
// sources in `folder` that it includes or imports.
std::string code_shape(const Solution& solution, const fs::path& folder);

}  // namespace judge
