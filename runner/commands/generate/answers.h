// `judge generate --answers`: giving stored cases the reference's answers.
#pragma once

#include <string>
#include <vector>

#include "judge/judge.h"

namespace judge {

struct Answering {
  struct Renewed {
    std::string name;
    Value before;
    Value after;
  };

  size_t filled = 0;  // cases that had no answer
  size_t confirmed = 0;
  std::vector<Renewed> renewed;
  std::vector<std::string> left;  // why each of the others stays as it is, with its name
};

// Answers the cases that have no answer, and anew those that a search wrote. Changes nothing and
// throws a JudgeError if the reference fails one of the others. Without `reference`, it is the
// problem's.
Answering answer_cases(Judge& judge, const Package& package, const fs::path& reference);

}  // namespace judge
