#include "commands/test/limit_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.h"
#include "report/submission_name.h"
#include "report/units.h"
#include "search/slow_inputs.h"
#include "search/time_capped_runner.h"
#include "workspace/library.h"

namespace judge {
namespace {

// By this factor a limit should lie from the solutions on either side, as machines differ.
constexpr double margin = 2;

// Where nothing slow is near, a suggested limit leaves this much room.
constexpr double wide_margin = 3;

// In time limits, for all the runs of one slow solution.
constexpr double max_probing_shares = 12;

double with_two_digits(double number) {
  const double unit = std::pow(10, std::floor(std::log10(number)) - 1);
  return std::round(number / unit) * unit;
}

std::string also_wrong(const SolutionResult& slow, size_t index, Verdict verdict) {
  if ((verdict != Verdict::WrongAnswer && verdict != Verdict::RuntimeError) ||
      slow.submission.solution.declared.contains(verdict))
    return "";
  return fmt::format("  {} declares TLE, but is also wrong: {} on {}\n",
                     short_name(slow.submission), to_string(verdict),
                     one_line(slow.package().cases[index].name()));
}

}  // namespace

void LimitCheck::add(const SolutionResult& result) {
  const Settings& settings = judge_.settings();
  if (settings.time_scale != 1 || settings.build.purpose != BuildOptions::Purpose::Judging ||
      lies_within(result.package().folder, library().root) || !result.is_as_expected())
    return;
  package_ = result.submission.package;
  if (result.submission.solution.declared.size() == 1 && result.verdict == Verdict::Accepted)
    accepted_.push_back(timed(result, result.max_cpu_time()));
  if (result.verdict == Verdict::TimeLimit && runs_every_case_ &&
      !result.submission.solution.declared.contains(Verdict::Accepted))
    slow_.push_back(result);
}

LimitCheck::Timed LimitCheck::timed(const SolutionResult& result, Seconds time) const {
  const Syntax& language = result.submission.solution.language->syntax();
  return {short_name(result.submission), &language, time,
          time / judge_.limits(package_->problem, language).time};
}

// Its slowest case, if it gets through them all within `share` of the limit.
std::optional<LimitCheck::Timed> LimitCheck::probe(const SolutionResult& slow, double share,
                                                   std::string& warnings) const {
  std::string wrong;
  std::vector<std::pair<std::pair<int64_t, double>, size_t>> unfinished;
  for (size_t i = 0; i < slow.cases.size(); ++i) {
    const Verdict verdict = slow.cases[i].verdict;
    if (wrong.empty()) wrong = also_wrong(slow, i, verdict);
    if (verdict != Verdict::TimeLimit && verdict != Verdict::Skipped) continue;
    const InputSize size = size_of(package_->cases[i].arguments);
    unfinished.push_back({{size.items, size.magnitude}, i});
  }
  std::ranges::sort(unfinished, std::greater());
  TimeCappedRunner runner(judge_, *package_,
                          judge_.build(slow.submission.solution, package_->problem));
  std::optional<Timed> slowest = timed(slow, {});
  double spent = 0;
  for (auto next = unfinished.begin(); next != unfinished.end() && slowest; ++next) {
    const Case& test = package_->cases[next->second];
    const CaseResult run = runner.run_case(test, share);
    if (wrong.empty()) wrong = also_wrong(slow, next->second, run.verdict);
    const Timed measured = timed(slow, run.cpu_time);
    if (measured.share > slowest->share) slowest = measured;
    spent += measured.share;
    if (run.is_over_limit || spent > max_probing_shares * share) slowest.reset();
  }
  warnings += wrong;
  return slowest;
}

std::string LimitCheck::suggestion(std::optional<double> slow_share) const {
  const double fast_share = accepted_.empty() ? 0 : accepted_[0].share;
  const double wide = fast_share * wide_margin;
  const bool has_room = !slow_share || fast_share * margin * margin <= *slow_share;
  const double share =
      slow_share ? std::max(std::sqrt(fast_share * *slow_share), *slow_share / wide_margin) : wide;
  std::string text =
      has_room ? fmt::format(R"(  Try "time_limit_seconds": {:g})",
                             with_two_digits(share * package_->problem.limits.time.count()))
               : "  No limit separates them; add larger cases";
  const auto has_other_language = [&](const Timed& other) {
    return other.language != accepted_[0].language;
  };
  if (fast_share * margin > 1 && accepted_[0].language->name != "cpp" &&
      std::ranges::any_of(accepted_, has_other_language)) {
    const Syntax& language = *accepted_[0].language;
    const double factor =
        judge_.limits(package_->problem, language).time / package_->problem.limits.time;
    text += fmt::format(R"(, or give {} more: "time_factors": {{"{}": {:g}}})", language.title,
                        language.name, std::ceil(factor * wide));
  }
  return text + "\n";
}

std::string LimitCheck::finish() {
  if (!package_) return "";
  std::ranges::stable_sort(accepted_, std::greater(), &Timed::share);
  std::string near;
  const auto note = [&](const Timed& solution, std::string_view what) {
    near += fmt::format("  {} {} {}, {:.2g} times its limit\n", solution.name, what,
                        format_time(solution.time), solution.share);
  };
  for (const Timed& solution : accepted_) {
    if (solution.share * margin > 1) note(solution, "is accepted, but takes");
  }
  // A higher limit must still stop them.
  const double share = margin * (near.empty() ? 1 : accepted_[0].share * wide_margin);
  std::string wrong;
  std::optional<double> slow_share;
  for (const SolutionResult& slow : slow_) {
    const std::optional<Timed> slowest = probe(slow, share, wrong);
    if (!slowest) continue;
    note(*slowest, "declares TLE, but takes only");
    slow_share = std::min(slow_share.value_or(share), slowest->share);
  }
  std::string text = near.empty() ? wrong : near + wrong + suggestion(slow_share);
  if (!text.empty())
    text.insert(0, fmt::format("warning: the time limit of {} does not separate its solutions\n",
                               one_line(package_->name)));
  package_.reset();
  accepted_.clear();
  slow_.clear();
  return text;
}

}  // namespace judge
