// Whether a problem's time limit lies well between its right solutions and its slow ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judge.h"
#include "judge/result.h"

namespace judge {

class LimitCheck {
 public:
  // Slow solutions can be told only by all the cases.
  LimitCheck(Judge& judge, bool runs_every_case)
      : judge_(judge), runs_every_case_(runs_every_case) {}

  // The results are of one problem.
  void add(const SolutionResult& result);

  // The warnings, in whole lines. It runs each slow solution once more with more time, and then
  // starts afresh.
  std::string finish();

 private:
  struct Timed {
    std::string name;
    const Syntax* language = nullptr;
    Seconds time{};
    double share = 0;  // of its language's limit
  };

  Timed timed(const SolutionResult& result, Seconds time) const;
  std::optional<Timed> probe(const SolutionResult& slow, double share, std::string& warnings) const;
  std::string suggestion(std::optional<double> slow_share) const;

  Judge& judge_;
  bool runs_every_case_;
  std::shared_ptr<const Package> package_;
  std::vector<Timed> accepted_;
  std::vector<SolutionResult> slow_;
};

}  // namespace judge
