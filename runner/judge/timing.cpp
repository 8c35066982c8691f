#include "judge/timing.h"

#include <algorithm>
#include <deque>
#include <set>

#include "judge/runner.h"

namespace judge {
namespace {

constexpr size_t most_timed_cases = 30;
constexpr size_t least_rounds = 3;
constexpr size_t most_rounds = 9;
constexpr Seconds round_budget{2};
constexpr double least_ratio = 1.15;

// A fresh process spends some tens of microseconds on first touching its pages, and a warm JVM does
// not. That is steady from round to round, but says nothing about the solution.
constexpr Seconds least_gap_per_case{100e-6};

// Each solution's slowest case, then cases spread over the rest, as many as a round has time for.
std::set<size_t> choose_cases(const std::vector<const SolutionResult*>& accepted) {
  const size_t count = accepted[0]->cases.size();
  std::set<size_t> chosen;
  Seconds cost{};
  const auto choose = [&](size_t index) {
    if (!chosen.insert(index).second) return;
    for (const SolutionResult* result : accepted) cost += result->cases[index].cpu_time;
  };
  for (const SolutionResult* result : accepted) {
    const auto slowest = std::max_element(
        result->cases.begin(), result->cases.end(),
        [](const CaseResult& a, const CaseResult& b) { return a.call_time < b.call_time; });
    choose(static_cast<size_t>(slowest - result->cases.begin()));
  }
  const size_t spread = std::min(count, most_timed_cases);
  for (size_t i = 0; i < spread && cost < round_budget; ++i) choose(i * count / spread);
  return chosen;
}

bool are_far_apart(const std::vector<Timing>& timings) {
  for (const Timing& a : timings) {
    for (const Timing& b : timings) {
      if (&a != &b && a.median() >= b.median() &&
          (a.median() < 2 * b.median() || !is_clearly_slower(a, b))) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

Seconds Timing::median() const {
  std::vector<Seconds> sorted = rounds;
  std::sort(sorted.begin(), sorted.end());
  return sorted.empty() ? Seconds{} : sorted[sorted.size() / 2];
}

bool is_clearly_slower(const Timing& slow, const Timing& fast) {
  if (slow.rounds.size() < least_rounds || fast.rounds.size() < least_rounds) return false;
  const Seconds slow_at_best = *std::min_element(slow.rounds.begin(), slow.rounds.end());
  const auto overlaps = std::count_if(fast.rounds.begin(), fast.rounds.end(),
                                      [&](Seconds round) { return round >= slow_at_best; });
  // Among many rounds, one may have been disturbed.
  const int tolerated = fast.rounds.size() == most_rounds ? 1 : 0;
  return overlaps <= tolerated && slow.median() > least_ratio * fast.median() &&
         slow.median() - fast.median() > least_gap_per_case * slow.cases;
}

std::vector<Timing> time_solutions(Judge& judge,
                                   const std::vector<const SolutionResult*>& accepted) {
  if (accepted.empty()) return {};
  const Package& package = accepted[0]->package();
  const std::set<size_t> cases = choose_cases(accepted);
  std::deque<Runner> runners;
  for (const SolutionResult* result : accepted) {
    runners.emplace_back(judge, package,
                         judge.build(result->submission.solution, package.problem.signature));
  }

  std::vector<Timing> timings(accepted.size(), {{}, cases.size()});
  for (size_t round = 0; round < most_rounds; ++round) {
    if (round >= least_rounds && are_far_apart(timings)) break;
    for (Timing& timing : timings) timing.rounds.emplace_back();
    for (const size_t index : cases) {
      for (size_t turn = 0; turn < runners.size(); ++turn) {
        const size_t who = (turn + round) % runners.size();
        const CaseResult result = runners[who].run(package.cases[index].arguments);
        timings[who].rounds.back() += result.actual ? result.call_time : result.cpu_time;
      }
    }
  }
  return timings;
}

}  // namespace judge
