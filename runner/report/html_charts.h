// The pictures of the HTML report, as inline SVG whose size does not grow with passing cases.
#pragma once

#include <span>
#include <string>

#include "judge/result.h"

namespace judge {

// One row of the grid: a solution's cases from left to right, each in its verdict's colour.
std::string verdict_strip(const SolutionResult& result);

// A row for each solution, with a mark for each case on a logarithmic scale, and the limit.
std::string time_plot(std::span<const SolutionResult> results, Seconds limit);
std::string memory_plot(std::span<const SolutionResult> results, int64_t limit_kb);

}  // namespace judge
