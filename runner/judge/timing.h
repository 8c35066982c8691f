// Which of two solutions is faster, if the difference is more than noise.
#pragma once

#include <vector>

#include "judge/judge.h"
#include "judge/result.h"

namespace judge {

// A solution's time in its own code, summed over the same cases in each of several rounds.
struct Timing {
  std::vector<Seconds> rounds;
  size_t cases = 0;

  Seconds median() const;
};

// Whether the rounds of the two lie apart, and by a margin that matters.
bool is_clearly_slower(const Timing& slow, const Timing& fast);

// Times accepted solutions of one problem, one call at a time and taking turns on each case, so
// that a change in the machine's load falls on all alike. Close ones get more rounds.
std::vector<Timing> time_solutions(Judge& judge,
                                   const std::vector<const SolutionResult*>& accepted);

}  // namespace judge
