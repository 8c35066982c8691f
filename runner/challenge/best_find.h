// Of the failures that a search comes across, the one to report.
#pragma once

#include <optional>
#include <vector>

#include "search/input_result.h"

namespace judge {

// A certain failure beats an unconfirmed one, and that beats an answer which may be right. Among
// guessed inputs, the nearest to a stored one is the likeliest to be valid.
class BestFind {
 public:
  // `models` are the stored inputs.
  BestFind(const SearchSetup& setup, const std::vector<Values>& models)
      : setup_(setup), models_(models) {}

  void offer(InputResult failed);

  // Whether searching on could give a better one.
  bool can_improve() const;

  bool is_certain() const { return found_ && rank_.first == 0; }
  std::optional<InputResult>& found() { return found_; }

  // To the nearest stored input; 0 where inputs are not guessed.
  int64_t distance_of(const Values& input) const;

 private:
  const SearchSetup& setup_;
  const std::vector<Values>& models_;
  std::optional<InputResult> found_;
  std::pair<int, int64_t> rank_;  // how doubtful it is, and its distance
  size_t guessed_failures_ = 0;
};

}  // namespace judge
