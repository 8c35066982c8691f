#include "challenge/best_find.h"

#include <algorithm>

#include "inputs/guide/distance.h"

namespace judge {
namespace {

// Among this many, one is about as near to the stored cases as any will be.
constexpr size_t max_guessed_failures = 200;

constexpr size_t max_models_to_compare = 200;

}  // namespace

void BestFind::offer(InputResult failed) {
  const Uncertainty uncertainty = uncertainty_of(setup_, failed);
  if (uncertainty == Uncertainty::Input) ++guessed_failures_;
  const int doubt = uncertainty == Uncertainty::None     ? 0
                    : uncertainty == Uncertainty::Answer ? 2
                                                         : 1;
  const std::pair rank(doubt, distance_of(failed.input));
  if (found_ && rank >= rank_) return;
  found_ = std::move(failed);
  rank_ = rank;
}

bool BestFind::can_improve() const {
  if (guessed_failures_ == 0) return !is_certain();
  return guessed_failures_ < max_guessed_failures && rank_.second > 1;
}

int64_t BestFind::distance_of(const Values& input) const {
  if (!setup_.inputs_are_guessed || models_.empty()) return 0;
  int64_t nearest = INT64_MAX;
  for (size_t i = 0; i < models_.size() && i < max_models_to_compare; ++i)
    nearest = std::min(nearest, edit_distance(input, models_[i]));
  return nearest;
}

}  // namespace judge
