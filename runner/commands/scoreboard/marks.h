// From a solution's results to its cell.
#pragma once

#include <string>

#include "commands/scoreboard/scoreboard.h"
#include "judge/result.h"

namespace judge {

// `folder` has the contestant's files, and messages name them from there. `hint` goes with a
// compile error.
Score score_of(const SolutionResult& result, const fs::path& folder, const std::string& hint);

}  // namespace judge
