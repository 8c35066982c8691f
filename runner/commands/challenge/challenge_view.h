// What `judge challenge` has to say, for the terminal and as JSON.
#pragma once

#include <string>

#include "challenge/challenge.h"
#include "report/console.h"

namespace judge {

struct ChallengeReport {
  const Submission& submission;
  const ChallengeResult& result;
  uint64_t seed = 0;
  std::string saved_as;  // the counterexample's name in testdata, or ""
  std::string flags;     // that a command to call the solution has to repeat, each after a space
};

std::string format_challenge(const ChallengeReport& report, const Style& style);
std::string challenge_json(const ChallengeReport& report);

}  // namespace judge
