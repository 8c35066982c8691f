// Runs a program with only a share of the time limit, which may change from one input to the next.
#pragma once

#include <memory>
#include <optional>

#include "judge/runner.h"

namespace judge {

// Once a program has proved slow, waiting out the whole limit again would eat a search's time.
constexpr double slow_program_share = 0.02;

// For a batch of small inputs. One that needs more is run again, alone.
constexpr double batch_share = 0.1;

// For a traced build, whose steps it limits.
constexpr double trace_share = 0.25;
constexpr double max_trace_share = 4;

// Whether a traced run has run out of steps, time, stack or memory.
bool is_cut_short(const CaseResult& traced);

// Whether a traced run has crashed, or overflowed. Being cut short is due to the tracing.
bool shows_fault(const CaseResult& traced);

// What share of the problem's time limit `time` is.
double share_of_limit(const Judge& judge, const Problem& problem, Seconds time);

// For one thread at a time. It starts nothing until it is needed.
class TimeCappedRunner {
 public:
  TimeCappedRunner(Judge& judge, const Package& package, std::shared_ptr<const Program> program,
                   std::stop_token stop = {});
  TimeCappedRunner(const TimeCappedRunner&) = delete;
  TimeCappedRunner& operator=(const TimeCappedRunner&) = delete;

  // See Runner::run.
  CaseResult run(const Values& input, double share, const Value* expected = nullptr);
  CaseResult run_case(const Case& test, double share);

  // See Caller::call_in_turn.
  std::vector<CaseResult> run_in_turn(std::span<const Values* const> batch, double share);

 private:
  Runner& runner_for(double share);

  Judge& judge_;
  Seconds whole_limit_;
  Package capped_;  // with no cases, and a share of the limit
  std::shared_ptr<const Program> program_;
  std::stop_token stop_;
  std::optional<Runner> runner_;
};

}  // namespace judge
