// Judges one solution on one input after another. For one thread at a time.
#pragma once

#include <memory>

#include "judge/caller.h"
#include "judge/referee.h"

namespace judge {

class Runner {
 public:
  Runner(Judge& judge, const Package& package, const std::shared_ptr<const Program>& program);

  // Without an expected answer, any answer within the limits is accepted. A checker that fails
  // gives the verdict JudgeError; any other failure of ours throws one.
  CaseResult run(const Values& arguments, const Value* expected = nullptr);

  // If it passes and has an earlier case, it is run once more after that one.
  CaseResult run_case(const Case& test);

  // See Caller::call_in_turn. No answer is checked.
  std::vector<CaseResult> run_in_turn(std::span<const Values* const> batch) {
    return caller_.call_in_turn(batch);
  }

  // In place of the judge's token, for the solution. To be called before the first run.
  void stop_on(std::stop_token stop) { caller_.stop_on(std::move(stop)); }

 private:
  CaseResult run_streamed(const Case& test);
  CaseResult run_once(const Values& arguments, const Value* expected);

  void check(CaseResult& result, const Values& arguments, const Value& expected);

  std::string other_dialect_;
  Caller caller_;
  Referee referee_;
};

// The problem's reference, or `chosen` if that is not empty. Null if there is neither.
std::shared_ptr<const Program> build_reference(Judge& judge, const Package& package,
                                               const fs::path& chosen = {});

}  // namespace judge
