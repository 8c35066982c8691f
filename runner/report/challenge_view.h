// What `judge challenge` and `judge generate` have to say, for the terminal and as JSON.
#pragma once

#include <string>

#include "challenge/case_set.h"
#include "challenge/challenge.h"
#include "report/console.h"

namespace judge {

struct ChallengeReport {
  const Submission& submission;
  const ChallengeResult& result;
  uint64_t seed = 0;
  std::string saved_as;  // the counterexample's name in testdata, or ""
  std::string flags;     // that a command to call the solution has to repeat, each after a space
  bool can_be_sanitized = false;
};

std::string format_challenge(const ChallengeReport& report, const Style& style);
std::string challenge_json(const ChallengeReport& report);

// `added` counts the cases that the set did not have already.
std::string format_case_set(const Package& package, const std::string& set, const CaseSet& made,
                            size_t added, size_t wanted);

}  // namespace judge
