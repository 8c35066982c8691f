#include "judge/trial.h"

#include "testing/property.h"

namespace judge {
namespace {

// Runs cases with these verdicts on `workers` workers, which finish in any order.
std::vector<Verdict> conclusion(const std::vector<Verdict>& verdicts, size_t workers) {
  auto package = std::make_shared<Package>();
  package->cases.resize(verdicts.size());
  Trial trial({package}, /*runs_all=*/false);
  trial.open("", false);
  std::vector<size_t> running;
  while (!trial.is_over()) {
    while (running.size() < workers && trial.has_cases_to_hand_out())
      running.push_back(trial.hand_out());
    const size_t index = *rc::gen::elementOf(running);
    std::erase(running, index);
    const Verdict verdict = verdicts[index];
    trial.record(
        index, {.verdict = verdict,
                .is_over_limit = verdict == Verdict::TimeLimit || verdict == Verdict::MemoryLimit});
  }
  const SolutionResult result = trial.conclude();
  std::vector<Verdict> all = {result.verdict};
  for (const CaseResult& test : result.cases) all.push_back(test.verdict);
  return all;
}

TEST(Trial, ConcludesTheSameWithAnyNumberOfWorkers) {
  expect_property([] {
    const auto verdicts = *rc::gen::container<std::vector<Verdict>>(
        rc::gen::weightedElement<Verdict>({{20, Verdict::Accepted},
                                           {2, Verdict::WrongAnswer},
                                           {3, Verdict::TimeLimit},
                                           {2, Verdict::MemoryLimit},
                                           {1, Verdict::JudgeError}}));
    const bool is_same = conclusion(verdicts, 1) == conclusion(verdicts, 6);
    RC_ASSERT(is_same);
  });
}

}  // namespace
}  // namespace judge
