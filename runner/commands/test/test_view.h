// `judge test` on the terminal, with a line for each solution and its first few failures, and in
// the reports that the flags ask for.
#pragma once

#include <string>
#include <vector>

#include "commands/test/limit_check.h"
#include "commands/test/test_run.h"
#include "report/html_report.h"
#include "report/json_report.h"
#include "report/junit_report.h"
#include "report/totals.h"

namespace judge {

class TestView : public TestObserver {
 public:
  TestView(Judge& judge, Console& console, const SuiteFlags& flags, bool is_brief);

  void started(const std::vector<Submission>& first, size_t paths) override;
  void progressed(size_t cases_done, size_t cases_in_all) override;
  void rechecked(const std::string& news) override;
  void finished(const SolutionResult& result) override;
  void ended() override;

 private:
  bool counts_problems() const { return paths_ > submissions_read_ahead; }
  void show(const SolutionResult& result);
  void summarize();
  void warn_of_limit();
  void make_room_for(const Submission& submission);
  std::string headline(const SolutionResult& result) const;
  std::string details(const SolutionResult& result) const;
  std::string failures(const SolutionResult& result) const;
  std::string rerun_advice(const SolutionResult& result, size_t index, size_t unshown) const;

  Judge& judge_;
  Console& console_;
  Style style_;
  std::string flags_;  // that a command to rerun a case has to repeat
  bool is_brief_;
  LimitCheck limit_check_;
  std::optional<JsonReport> json_;
  std::optional<JunitReport> junit_;
  std::optional<HtmlReport> html_;
  bool is_alone_ = false;
  size_t paths_ = 0;
  size_t problems_reached_ = 0;
  fs::path last_problem_;
  size_t problem_width_ = 0;
  size_t name_width_ = 0;
  Totals totals_;
  std::vector<std::string> first_starters_;
};

}  // namespace judge
