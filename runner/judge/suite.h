// Judging many submissions on all their cases, in parallel. Work is loaded when its turn comes and
// let go once it is reported, so memory does not grow with the number of problems.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/judge.h"
#include "judge/result.h"

namespace judge {

// After so many cases over the time or memory limit, the rest would only be a long wait.
constexpr size_t max_over_limit = 3;

// Which of a solution's cases run, in what order, and what is kept of them.
struct SuiteOptions {
  bool runs_all = false;           // however many are over a limit
  bool keeps_every_answer = true;  // or only the examples' and the first failure's
  std::map<std::string, std::set<std::string>> run_first;  // case names, by submission name
};

// Follows a suite as it runs. The calls come from any thread, one at a time.
class SuiteObserver {
 public:
  virtual ~SuiteObserver() = default;

  // Counts only the cases that have been loaded so far.
  virtual void progressed(size_t /*cases_done*/, size_t /*cases_in_all*/) {}
  virtual void rechecked(const std::string& /*news*/) {}

  // These two come in the order of the submissions. One whose problem is unusable has no result.
  virtual void finished(const SolutionResult& /*result*/) {}
  virtual void found_bad_input(const std::string& /*error*/) {}
};

struct LoadedCases {
  std::shared_ptr<const Package> package;  // null if it has no case to run
  std::vector<std::string> input_errors;
};

// Solutions of one problem.
struct Batch {
  std::vector<Submission> submissions;  // their package need not have its cases yet
  std::vector<std::string> input_errors;

  // Runs while the first solution compiles. If it throws a JudgeError, they all get that verdict.
  std::function<LoadedCases()> load_cases;
  bool builds_after_loading = false;  // for when there may well be no case to run
};

// Called by one thread at a time, until it has no more.
using NextBatch = std::function<std::optional<Batch>()>;

// After a signal, it reports what had been judged by then, and returns.
void run_batches(Judge& judge, const NextBatch& next_batch, const SuiteOptions& options,
                 SuiteObserver& observer);

using Progress = std::function<void(size_t done, size_t total)>;

// Runs the cases of submissions that share one package, and keeps all results. Throws the first
// InputError. After a signal, it returns what had been judged by then.
std::vector<SolutionResult> run_suite(Judge& judge, const std::vector<Submission>& submissions,
                                      const Progress& progress,
                                      const SuiteOptions& options = {.runs_all = true});

}  // namespace judge
