// `judge test` on the terminal: a line for each solution, and its first few failures.
#pragma once

#include <string>
#include <vector>

#include "judge/suite.h"
#include "report/console.h"

namespace judge {

// The file's name if it lies in its problem's solution folder, and otherwise its path.
std::string short_name(const Submission& submission);

// Shows only progress.
class ProgressView : public SuiteObserver {
 public:
  explicit ProgressView(Console& console) : console_(console) {}

  void progressed(size_t done, size_t total) override { console_.progress(done, total, "cases"); }
  void rechecked(const std::string& news) override;
  void finished(const SolutionResult& /*result*/) override {}

 protected:
  Console& console() const { return console_; }

 private:
  Console& console_;
};

class SuiteView : public ProgressView {
 public:
  // `flags` are those that a command to rerun a case has to repeat, each after a space.
  SuiteView(Console& console, const std::vector<Submission>& submissions, std::string flags);

  void finished(const SolutionResult& result) override;
  void summarize(const std::vector<SolutionResult>& results);

 private:
  std::string headline(const SolutionResult& result) const;
  std::string failures(const SolutionResult& result) const;
  std::string rerun_advice(const SolutionResult& result, size_t index, size_t unshown) const;

  Style style_;
  std::string flags_;
  size_t problem_width_ = 0;
  size_t name_width_ = 0;
  bool is_alone_;
};

}  // namespace judge
