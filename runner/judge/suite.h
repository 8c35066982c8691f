// Judging many submissions on all their cases, in parallel.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/judge.h"
#include "judge/result.h"

namespace judge {

// Follows a suite as it runs. The calls come from any thread, one at a time.
class SuiteObserver {
 public:
  virtual ~SuiteObserver() = default;

  virtual void progressed(size_t cases_done, size_t cases_in_all) = 0;
  virtual void rechecked(const std::string& news) = 0;

  // In the order of the submissions.
  virtual void finished(const SolutionResult& result) = 0;
};

struct Suite {
  std::vector<Submission> submissions;
  bool runs_all = false;  // even after three cases over the time or memory limit
  std::map<std::string, std::set<std::string>> run_first;  // case names, by submission name

  // Makes the cases that failed the ones to run first.
  void remember_failures(const std::vector<SolutionResult>& results);
};

// After a signal, it returns what had been judged by then.
std::vector<SolutionResult> run_suite(Judge& judge, const Suite& suite, SuiteObserver& observer);

}  // namespace judge
