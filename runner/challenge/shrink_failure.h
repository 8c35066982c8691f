// Making a solution's failing input small, in little time.
#pragma once

#include <optional>

#include "search/search.h"

namespace judge {

struct Counterexample {
  InputResult result;
  bool is_smallest = false;  // see Shrunk
};

// The input without the calls after the first wrong result, if it is a sequence of calls. One try
// at that saves many, each of which would run most of a long sequence.
std::optional<Values> calls_up_to_mistake(const Problem& problem, const InputResult& found);

// With only those earlier inputs that the failure needs. Its own input stays as it is.
InputResult without_needless_calls(const SearchSetup& setup, InputResult found);

// `found` has failed in the search that `summary` is of, which was to take `time`. The result is no
// less certain, and its input `is_allowed`.
Counterexample shrink_failure(const SearchSetup& setup, InputSource& source,
                              const SearchSummary& summary, InputResult found, Seconds time,
                              const InputTest& is_allowed);

}  // namespace judge
