#include "judge/caller.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/document.h"
#include "problem/form.h"
#include "value/nodes.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// A case may run a little over its limit, so that a near miss can be told from a hopeless one.
Deadlines deadlines_for(const Limits& limits) {
  return {limits.time * 1.15 + 10ms, std::max<Seconds>(limits.time * 3, limits.time + 1s)};
}

std::optional<int64_t> find_beyond_32_bits(const Value& value) {
  if (value.is<int64_t>()) {
    return std::in_range<int32_t>(value.as<int64_t>()) ? std::nullopt
                                                       : std::optional(value.as<int64_t>());
  }
  if (value.is_null()) return std::nullopt;
  for (const Value& element : value.as<Values>()) {
    if (const auto number = find_beyond_32_bits(element)) return number;
  }
  return std::nullopt;
}

std::optional<int64_t> find_oversized_int(const Signature& signature, const Values& arguments,
                                          const Value& answer) {
  const ProblemForm& form = signature.form();
  auto result = form.results(answer).begin();
  for (const Call& call : form.calls(signature, arguments)) {
    const Value& value = *result++;
    if (form.result_type(signature.methods[call.method]).scalar != Scalar::Int) continue;
    if (const auto number = find_beyond_32_bits(value)) return number;
  }
  return std::nullopt;
}

}  // namespace

Caller::Caller(Judge& judge, std::shared_ptr<const Program> program, Signature signature,
               const Limits& limits)
    : judge_(judge),
      program_(std::move(program)),
      signature_(std::move(signature)),
      limits_(program_->allowance(limits)),
      command_(program_->host(limits_)),
      stop_(judge.stop_token()) {
  if (!signature_.site->runs_programs) return;
  streams_.emplace(Streams());
  command_.input = streams_->input.number();
  command_.output = streams_->output.number();
}

CaseResult Caller::call(const Values& arguments) {
  std::string request = signature_.form().request(signature_, arguments);
  if (streams_) {
    streams_->input.assign(std::exchange(request, ""));
    streams_->has_large_case = false;
  }
  return to_result(run_fairly(request), arguments);
}

CaseResult Caller::call_on_file(const fs::path& input) {
  streams_->input.assign_text_of(input);
  streams_->has_large_case = true;
  return to_result(run_fairly(""), {});
}

Outcome Caller::run_fairly(const std::string& request) {
  Outcome outcome;
  {
    const auto turn = judge_.share_cores();
    outcome = run(request);
  }
  // Other cases compete for caches and memory, which can be what tipped this one over. And a
  // machine that is short of memory kills whom it likes.
  const bool is_near_miss =
      outcome.cpu_time > limits_.time && outcome.cpu_time <= deadlines_for(limits_).cpu;
  if ((is_near_miss || outcome.signal == SIGKILL) && outcome.stopped_for == Outcome::Stop::None) {
    const auto turn = judge_.take_all_cores();
    outcome = run(request);
  }
  return outcome;
}

std::vector<CaseResult> Caller::call_in_turn(std::span<const Values* const> batch) {
  if (streams_) {
    std::vector<CaseResult> results;
    for (size_t i = 0; i < batch.size() && (i == 0 || results.back().actual); ++i)
      results.push_back(call(*batch[i]));
    return results;
  }
  std::string request;
  for (const Values* arguments : batch)
    request += signature_.form().request(signature_, *arguments);
  const auto turn = judge_.share_cores();
  Outcome last = run(request);
  last.earlier.resize(std::min(last.earlier.size(), batch.size() - 1));
  std::vector<CaseResult> results;
  for (auto& [answer, time, trace] : last.earlier) {
    Outcome returned{.ending = Outcome::Ending::Returned,
                     .answer = std::move(answer),
                     .cpu_time = std::min(time, limits_.time),
                     .call_time = time,
                     .trace = std::move(trace)};
    results.push_back(to_result(std::move(returned), *batch[results.size()]));
  }
  results.push_back(to_result(std::move(last), *batch[results.size()]));
  return results;
}

Outcome Caller::run(const std::string& request) {
  if (!host_ || !host_->is_usable())
    host_ = start_host(command_, judge_.settings().protections, stop_);
  if (!streams_) return host_->run(request, deadlines_for(limits_));
  streams_->input.rewind();
  streams_->output.assign("");
  Outcome outcome = host_->run(request, deadlines_for(limits_));
  take_output(outcome);
  return outcome;
}

// A program has done its work if it ends with the exit code 0, by whatever way.
void Caller::take_output(Outcome& outcome) const {
  constexpr size_t start_bytes = 4096;
  const bool is_large = streams_->has_large_case;
  outcome.call_time = outcome.cpu_time;
  if (outcome.crash == Outcome::Crash::Exit) {
    outcome.crash = Outcome::Crash::Other;
    outcome.detail = fmt::format("ended with the exit code {}", outcome.exit_code);
    if (outcome.exit_code == 0) outcome.ending = Outcome::Ending::Returned;
  }
  if (streams_->output.size() > (is_large ? streamed_output_limit_bytes : output_limit_bytes)) {
    outcome.stopped_for = Outcome::Stop::Printing;
  } else {
    outcome.answer = streams_->output.read(0, is_large ? start_bytes : SIZE_MAX);
  }
}

CaseResult Caller::to_result(Outcome outcome, const Values& arguments) const {
  if (outcome.ending != Outcome::Ending::Returned) program_->explain(outcome, limits_);
  Ruling ruling = rule_on(outcome, limits_);
  CaseResult result{ruling.verdict,           std::nullopt,
                    std::move(ruling.detail), std::move(outcome.log),
                    outcome.cpu_time,         std::min(outcome.call_time, outcome.cpu_time),
                    outcome.memory_kb};
  result.is_over_limit =
      result.verdict == Verdict::TimeLimit || result.verdict == Verdict::MemoryLimit ||
      outcome.cpu_time > limits_.time || outcome.ending == Outcome::Ending::StackOverflow;
  if (outcome.trace.steps > 0)
    result.trace = std::make_shared<const Trace>(std::move(outcome.trace));
  if (result.verdict != Verdict::Accepted) return result;
  try {
    result.actual = signature_.form().read_answer(outcome.answer, signature_, arguments);
  } catch (const Fault& fault) {
    result.verdict = Verdict::RuntimeError;
    result.detail = "its answer arrived damaged: " + fault.cause;
    return result;
  } catch (const UnusableAnswer& unusable) {
    result.verdict = Verdict::WrongAnswer;
    result.detail = "returned " + unusable.found;
    return result;
  }
  if (streams_) return result;
  if (const std::optional<int64_t> number =
          find_oversized_int(signature_, arguments, *result.actual)) {
    result.verdict = Verdict::WrongAnswer;
    result.detail = fmt::format("returned {}, which does not fit in an int", *number);
  }
  return result;
}

}  // namespace judge
