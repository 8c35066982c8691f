// Telling whether a solution that keeps the time limit is in a worse class than the reference.
#pragma once

#include <optional>

#include "search/search.h"

namespace judge {

struct SlowGrowth {
  struct Times {
    Seconds solution{};
    Seconds reference{};
  };

  Values input;
  Times whole;
  Times quarter;  // on a quarter of the input
};

// If the solution is far slower than the reference on its slowest input, and gains far more from
// cutting that down. A slower language loses by the same factor at every size.
std::optional<SlowGrowth> find_slow_growth(const SearchSetup& setup, const InputSpace& space,
                                           const SearchSummary& summary,
                                           const InputResult& slowest);

}  // namespace judge
