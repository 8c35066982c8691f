#include "judge/solution_progress.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace judge {

SolutionProgress::SolutionProgress(SolutionResult start, const SuiteOptions& options)
    : result_(std::move(start)),
      runs_all_(options.runs_all),
      keeps_every_answer_(options.keeps_every_answer),
      order_(result_.package().cases.size()) {
  result_.cases.resize(order_.size());
  std::iota(order_.begin(), order_.end(), 0);
  const auto first = options.run_first.find(submission().name);
  if (first == options.run_first.end() || first->second.empty()) return;
  const auto rest = std::stable_partition(order_.begin(), order_.end(), [&](size_t index) {
    return first->second.contains(result_.package().cases[index].name());
  });
  rechecks_ = static_cast<size_t>(rest - order_.begin());
}

bool SolutionProgress::has_cases_to_hand_out() const {
  return handed_out_ < order_.size() && !has_judge_error_ &&
         (runs_all_ || over_limit_ < max_over_limit);
}

size_t SolutionProgress::hand_out() {
  return order_[handed_out_++];
}

void SolutionProgress::record(size_t index, CaseResult result) {
  over_limit_ += result.is_over_limit ? 1 : 0;
  has_judge_error_ = has_judge_error_ || result.verdict == Verdict::JudgeError;
  if (result_.package().cases[index].is_unconfirmed)
    result.cast_doubt(Doubt::Input, "on an input that may be invalid");
  result_.cases[index] = std::move(result);
  ++recorded_;
  if (!keeps_every_answer_) keep_only_first_failure(index);
}

void SolutionProgress::keep_only_first_failure(size_t recorded) {
  const auto precedence = [&](size_t index) {
    return std::pair(result_.cases[index].verdict == Verdict::Unsure, index);
  };
  std::optional<size_t> outdone = recorded;
  if (is_failure_or_unsure(result_.cases[recorded].verdict) &&
      precedence(recorded) <= precedence(first_failure_.value_or(recorded)))
    outdone = std::exchange(first_failure_, recorded);
  if (!outdone || result_.package().cases[*outdone].is_example()) return;
  CaseResult& result = result_.cases[*outdone];
  result.actual.reset();
  std::string().swap(result.log);
  if (result.verdict != Verdict::JudgeError) std::string().swap(result.detail);
}

std::optional<std::string> SolutionProgress::take_recheck() {
  if (rechecks_ == 0 || recorded_ < rechecks_) return std::nullopt;
  std::vector<size_t> failing;
  for (size_t i = 0; i < rechecks_; ++i) {
    const Verdict verdict = result_.cases[order_[i]].verdict;
    if (verdict == Verdict::Skipped) return std::nullopt;
    if (is_failure_or_unsure(verdict)) failing.push_back(order_[i]);
  }
  const std::string lead = fmt::format("{}: of the {} that failed last time, ", submission().name,
                                       counted(std::exchange(rechecks_, 0), "case"));
  if (failing.empty()) return lead + "none fails now";
  return fmt::format("{}{} still failing, first {}", lead, with_commas(failing.size()),
                     result_.package().cases[failing[0]].name());
}

// With several workers, cases may have run beyond the point at which one worker would have stopped.
void SolutionProgress::cut_short() {
  size_t over_limit = 0;
  bool has_stopped = false;
  for (size_t i = 0; i < handed_out_; ++i) {
    CaseResult& result = result_.cases[order_[i]];
    if (has_stopped) result = {};
    over_limit += result.is_over_limit ? 1 : 0;
    has_stopped = has_stopped || result.verdict == Verdict::JudgeError ||
                  (!runs_all_ && over_limit == max_over_limit);
  }
}

SolutionResult SolutionProgress::conclude() {
  cut_short();
  if (const std::vector<size_t> failures = result_.failures(); !failures.empty()) {
    const CaseResult& failure = result_.cases[failures[0]];
    result_.verdict = failure.verdict;
    result_.detail = result_.package().cases[failures[0]].name() +
                     (failure.detail.empty() ? "" : ": ") + failure.detail;
  } else if (is_over()) {
    result_.verdict = Verdict::Accepted;
  }
  return std::move(result_);
}

}  // namespace judge
