// The report for a browser: one page that loads nothing and runs no script.
#pragma once

#include <string>
#include <vector>

#include "judge/result.h"

namespace judge {

std::string html_report(const std::vector<SolutionResult>& results, double time_scale);

}  // namespace judge
