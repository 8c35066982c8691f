// How much of a solution's code a search has run.
#pragma once

#include <map>
#include <unordered_set>
#include <vector>

#include "search/input_result.h"

namespace judge {

struct ReachedLines {
  size_t total = 0;  // of the lines that start a branch or have a comparison; 0 if it is not known
  std::vector<size_t> unreached;
};

// For the `places` that a traced build has reached, and the lines of all its places.
ReachedLines lines_with(const Solution& solution, const std::map<uint64_t, size_t>& lines_of_places,
                        const std::unordered_set<uint64_t>& places);

// `places` are those that the search's traces have. It traces few large inputs, and those only in
// part, so the `largest` is traced here, if there is one.
ReachedLines reached_lines(const SearchSetup& setup, const Solution& solution,
                           std::unordered_set<uint64_t> places, const Values* largest);

}  // namespace judge
