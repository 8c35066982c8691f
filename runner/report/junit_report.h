// The report for CI servers: a test suite for each solution, and a test for each case.
#pragma once

#include <string>
#include <vector>

#include "judge/result.h"

namespace judge {

// It has a failure or an error exactly when a solution did not get its expected verdict.
std::string junit_report(const std::vector<SolutionResult>& results);

}  // namespace judge
