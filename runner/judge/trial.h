// One submission's way through its cases, which several workers take turns to run. It only keeps
// the books, and needs a lock from outside.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/result.h"

namespace judge {

class Trial {
 public:
  // The cases named in `first` run before the others.
  Trial(Submission submission, bool runs_all, const std::set<std::string>& first = {});

  const Submission& submission() const { return result_.submission; }

  // One of these two follows its build.
  void open(std::string note, bool can_be_sanitized);
  void close(Verdict verdict, std::string detail);

  bool has_cases_to_hand_out() const;
  size_t hand_out();  // the index of a case
  void record(size_t index, CaseResult result);

  bool is_over() const;

  // Once, when all the cases that were to run first have run: how they did.
  std::optional<std::string> take_recheck();

  // The same whichever worker finished first. If the trial is not over, it was interrupted.
  SolutionResult conclude();

 private:
  void cut_short();

  SolutionResult result_;
  bool runs_all_;
  std::vector<size_t> order_;
  size_t rechecks_ = 0;
  bool is_open_ = false;
  bool is_closed_ = false;
  size_t handed_out_ = 0;
  size_t recorded_ = 0;
  size_t over_limit_ = 0;
  bool has_judge_error_ = false;
};

}  // namespace judge
