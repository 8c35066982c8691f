#include "judge/suite.h"

#include "base/error.h"

namespace judge {
namespace {

struct ResultKeeper : SuiteObserver {
  void progressed(size_t done, size_t total) override { progress(done, total); }
  void finished(const SolutionResult& result) override { results.push_back(result); }
  void found_bad_input(const std::string& error) override { throw InputError(error); }

  Progress progress;
  std::vector<SolutionResult> results;
};

}  // namespace

std::vector<SolutionResult> run_suite(Judge& judge, const std::vector<Submission>& submissions,
                                      const Progress& progress, const SuiteOptions& options) {
  std::optional<Batch> batch = Batch{.submissions = submissions, .load_cases = [&] {
                                       return LoadedCases{submissions.front().package};
                                     }};
  const NextBatch next_batch = [&] { return std::exchange(batch, std::nullopt); };
  ResultKeeper keeper;
  keeper.progress = progress;
  run_batches(judge, next_batch, options, keeper);
  return std::move(keeper.results);
}

}  // namespace judge
