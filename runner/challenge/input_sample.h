// A few of the inputs that a solution has passed, for checks that are too slow to make on all.
#pragma once

#include <optional>
#include <vector>

#include "search/search.h"

namespace judge {

class InputSample {
 public:
  void offer(const InputResult& passed);

  // Null if none was offered.
  const Values* largest() const { return largest_ ? &largest_->input : nullptr; }

  // A search asks only the first reference, which may share the solution's mistake. This gives an
  // input on which another disagrees or crashes.
  std::optional<InputResult> find_disputed(const SearchSetup& setup,
                                           const SearchSummary& summary) const;

 private:
  size_t offered_ = 0;
  std::vector<InputResult> small_;
  std::optional<InputResult> largest_;
  int64_t most_items_ = -1;
};

}  // namespace judge
