// Several solutions of one problem, ranked, and the cases on which they disagree.
#pragma once

#include <optional>
#include <vector>

#include "judge/timing.h"

namespace judge {

struct Standing {
  const SolutionResult* result = nullptr;
  size_t rank = 0;               // from 1; shared by those with no clear difference
  std::optional<Timing> timing;  // if it was accepted, and so was another
};

struct Comparison {
  std::vector<Standing> standings;    // the best first
  std::vector<size_t> disagreements;  // indices of cases, the smallest input first
};

// It points into `results`.
Comparison compare_results(Judge& judge, const std::vector<SolutionResult>& results);

}  // namespace judge
