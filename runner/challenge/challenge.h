// Looking for a small valid input that breaks a solution.
#pragma once

#include <optional>
#include <string>

#include "challenge/reached_lines.h"
#include "challenge/shrink_failure.h"
#include "challenge/slow_growth.h"

namespace judge {

struct ChallengeRequest {
  std::vector<fs::path> references;  // if there are none, see choose_references
  uint64_t seed = 1;
  SearchPlan plan;  // shrinking comes on top of its time
};

struct ChallengeResult {
  SearchSummary summary;
  References references;
  bool checks_without_reference = false;
  bool inputs_are_guessed = false;
  bool can_be_sanitized = false;
  std::string doubt;  // why a wrong answer may be right on the site
  std::optional<Counterexample> counterexample;
  Uncertainty uncertainty = Uncertainty::None;

  // If there is no counterexample.
  Covered covered;  // by the inputs that were compared, or by all if there is no reference
  std::optional<InputResult> disputed;  // by a reference other than the first
  ReachedLines lines;
  std::optional<SlowGrowth> slow_growth;
  std::optional<InputResult> near_limit;  // where the site's limit is for all cases together

  // Every valid input was run, and compared if there is a reference.
  bool is_exhaustive() const {
    return summary.has_seen_all() && !summary.first_unanswered && summary.set_aside == 0 &&
           !inputs_are_guessed && !disputed;
  }

  bool has_only_small_inputs() const {
    return !counterexample && !covered.has_largest && !is_exhaustive();
  }
  bool is_unconfirmed() const { return uncertainty != Uncertainty::None; }
};

// Throws as search() does, and a JudgeError if a named reference fails a stored case.
ChallengeResult challenge(Judge& judge, const Submission& submission,
                          const ChallengeRequest& request, const Notify& warn);

// "" if the counterexample would make a good case.
std::string why_not_to_save(const ChallengeResult& result);

Case case_for(const Submission& submission, const ChallengeResult& result);

// Adds it to the set "challenges", and returns the case's name.
std::string save_counterexample(const Submission& submission, const ChallengeResult& result,
                                const Notify& notify);

}  // namespace judge
