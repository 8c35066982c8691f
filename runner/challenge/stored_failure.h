// A failure on a stored case is certain, whatever is unknown about the problem.
#pragma once

#include <optional>

#include "search/input_result.h"

namespace judge {

// Runs a sample of the cases as the site would, which `judge test` does not: under the sanitizers,
// and in one process.
std::optional<InputResult> find_stored_failure(const SearchSetup& setup,
                                               const std::vector<Case>& stored);

}  // namespace judge
