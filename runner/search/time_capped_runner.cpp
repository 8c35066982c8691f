#include "search/time_capped_runner.h"

namespace judge {

bool is_cut_short(const CaseResult& traced) {
  return !traced.actual && traced.is_over_limit;
}

bool shows_fault(const CaseResult& traced) {
  return (traced.verdict == Verdict::RuntimeError && !traced.is_over_limit) ||
         (traced.trace && traced.trace->has_overflow);
}

double share_of_limit(const Judge& judge, const Problem& problem, Seconds time) {
  return time / judge.limits(problem).time;
}

TimeCappedRunner::TimeCappedRunner(Judge& judge, const Package& package,
                                   std::shared_ptr<const Program> program, std::stop_token stop)
    : judge_(judge),
      whole_limit_(package.problem.limits.time),
      capped_{.name = package.name, .folder = package.folder, .problem = package.problem},
      program_(std::move(program)),
      stop_(std::move(stop)) {}

CaseResult TimeCappedRunner::run(const Values& input, double share, const Value* expected) {
  return runner_for(share).run(input, expected);
}

CaseResult TimeCappedRunner::run_case(const Case& test, double share) {
  return runner_for(share).run_case(test);
}

std::vector<CaseResult> TimeCappedRunner::run_in_turn(std::span<const Values* const> batch,
                                                      double share) {
  return runner_for(share).run_in_turn(batch);
}

Runner& TimeCappedRunner::runner_for(double share) {
  Seconds& limit = capped_.problem.limits.time;
  if (!runner_ || limit != whole_limit_ * share) {
    limit = whole_limit_ * share;
    runner_.emplace(judge_, capped_, program_);
    runner_->stop_on(stop_);
  }
  return *runner_;
}

}  // namespace judge
