// Calls a class Generator of the user's. For one thread at a time.
#pragma once

#include "judge/caller.h"
#include "judge/referee.h"

namespace judge {

// The problem's own limits bind only its solutions, and a large input is slow to make in Python.
constexpr Limits generator_limits{Seconds(10), 1024};

class GeneratorClass {
 public:
  // `file` lies beside problem.json.
  GeneratorClass(Judge& judge, const Package& package, const std::string& file);

  // An input that has passed the validator too. Throws a JudgeError with the seed and the size, if
  // the generator fails or gives an invalid input.
  Values generate(int64_t seed, int size);

 private:
  const Signature& signature_;
  fs::path file_;
  Caller caller_;
  Referee referee_;
};

}  // namespace judge
