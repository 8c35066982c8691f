#include "judge/comparison.h"

#include <algorithm>

#include "base/interrupt.h"

namespace judge {
namespace {

// Two accepted answers agree even if they differ, as a checker may allow.
bool agree(const CaseResult& a, const CaseResult& b) {
  return a.verdict == b.verdict && (a.verdict == Verdict::Accepted || a.actual == b.actual);
}

std::vector<size_t> find_disagreements(const std::vector<SolutionResult>& results) {
  const std::vector<Case>& cases = results[0].package().cases;
  std::vector<size_t> indices;
  for (size_t index = 0; index < cases.size(); ++index) {
    const CaseResult* first = nullptr;
    const auto dissents = [&](const SolutionResult& result) {
      if (result.cases.empty() || result.cases[index].verdict == Verdict::Skipped) return false;
      if (first == nullptr) first = &result.cases[index];
      return !agree(*first, result.cases[index]);
    };
    if (std::any_of(results.begin(), results.end(), dissents)) indices.push_back(index);
  }
  std::stable_sort(indices.begin(), indices.end(), [&](size_t a, size_t b) {
    return is_smaller(cases[a].arguments, cases[b].arguments);
  });
  return indices;
}

void add_timings(Judge& judge, std::vector<Standing>& standings) {
  std::vector<const SolutionResult*> accepted;
  for (const Standing& standing : standings) {
    if (standing.result->verdict == Verdict::Accepted) accepted.push_back(standing.result);
  }
  if (accepted.size() < 2) return;
  try {
    const std::vector<Timing> timings = time_solutions(judge, accepted);
    auto timing = timings.begin();
    for (Standing& standing : standings) {
      if (standing.result->verdict == Verdict::Accepted) standing.timing = *timing++;
    }
  } catch (const Interrupted&) {
    // The verdicts are still worth showing.
  }
}

size_t cases_passed(const Standing& standing) {
  return standing.result->count(Verdict::Accepted);
}

}  // namespace

Comparison compare_results(Judge& judge, const std::vector<SolutionResult>& results) {
  if (results.empty()) return {};
  std::vector<Standing> standings;
  standings.reserve(results.size());
  for (const SolutionResult& result : results) standings.push_back({&result});
  add_timings(judge, standings);
  std::stable_sort(standings.begin(), standings.end(), [](const Standing& a, const Standing& b) {
    if (a.timing && b.timing) return a.timing->median() < b.timing->median();
    return cases_passed(a) > cases_passed(b);
  });
  for (size_t i = 0, leader = 0; i < standings.size(); ++i) {
    const Standing& ahead = standings[leader];
    const bool is_behind = standings[i].timing
                               ? is_clearly_slower(*standings[i].timing, *ahead.timing)
                               : cases_passed(standings[i]) < cases_passed(ahead);
    if (is_behind) leader = i;
    standings[i].rank = leader + 1;
  }
  return {standings, find_disagreements(results)};
}

}  // namespace judge
