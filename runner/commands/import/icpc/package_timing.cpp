#include "commands/import/icpc/package_timing.h"

#include <algorithm>

#include "base/interrupt.h"
#include "formats/json/case_file.h"

namespace judge {
namespace {

// A submission that needs more was meant for another interpreter, or another machine.
constexpr Seconds longest_timed_case{10};

std::vector<SolutionResult> run_for_timing(Package package,
                                           const std::vector<PackageSubmission>& submissions,
                                           Judge& judge) {
  package.problem.limits.time = longest_timed_case;
  package.cases = load_cases(package.folder, package.problem.signature);
  const auto shared = std::make_shared<const Package>(std::move(package));
  std::vector<Submission> timed;
  for (const PackageSubmission& submission : submissions) {
    const fs::path& name = submission.file.name;
    if (submission.bounds_time_limit)
      timed.push_back({shared, Solution::read(shared->solution_folder / name), name});
  }
  if (timed.empty()) return {};
  std::vector<SolutionResult> results =
      run_suite(judge, timed, [](size_t, size_t) {}, {.keeps_every_answer = false});
  throw_if_interrupted();
  return results;
}

}  // namespace

void derive_time_limit(Package& package, const std::vector<PackageSubmission>& submissions,
                       const PackageSettings& settings, Judge& judge, ImportItem& item) {
  const std::vector<SolutionResult> results = run_for_timing(package, submissions, judge);
  const SolutionResult* slowest = nullptr;
  const SolutionResult* fastest = nullptr;
  for (const SolutionResult& result : results) {
    if (result.verdict == Verdict::Skipped || !result.is_as_expected() ||
        result.count(Verdict::TimeLimit) > 0) {
      item.warnings.push_back(
          fmt::format("{} does not count for the time limit, as it got {}: {}",
                      result.submission.name, to_string(result.verdict),
                      abbreviate(result.detail.substr(0, result.detail.find('\n')), 200)));
      continue;
    }
    if (slowest == nullptr || result.max_cpu_time() > slowest->max_cpu_time()) slowest = &result;
    if (result.verdict == Verdict::Accepted &&
        (fastest == nullptr || result.total_time() < fastest->total_time()))
      fastest = &result;
  }
  Problem& problem = package.problem;
  if (fastest != nullptr) problem.reference = fastest->submission.name;
  if (slowest == nullptr) {
    item.warnings.push_back(fmt::format(
        "the package gives no time limit, and no submission tells one; {} s stands in for it",
        problem.limits.time.count()));
    return;
  }
  problem.limits.time = settings.limit_for(slowest->max_cpu_time());
  item.remarks.push_back(fmt::format("the time limit is {} times the {:.2f} s of {}, rounded up",
                                     settings.time_multiplier, slowest->max_cpu_time().count(),
                                     slowest->submission.name));
}

}  // namespace judge
