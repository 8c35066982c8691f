#include "commands/test/test_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "base/interrupt.h"
#include "base/pattern.h"
#include "base/text.h"
#include "judge/hot_line.h"
#include "report/failure.h"
#include "report/submission_name.h"
#include "report/table.h"
#include "report/units.h"

namespace judge {
namespace {

constexpr size_t max_failures_shown = 3;
constexpr size_t max_starters_named = 2;
constexpr size_t max_column_width = 32;  // one long name must not push all later lines apart

std::string glob_for(std::string_view name) {
  static const LazyRE2 special{R"([*?[\\])", RE2::Latin1};
  return replace_matches(name, special, R"(\\\0)");
}

// What there is room for after the headline, when that is a solution's only line.
std::string brief_remark(const SolutionResult& result) {
  const std::set<Verdict>& declared = result.submission.solution.declared;
  std::vector<std::string> parts;
  if (const std::vector<size_t> failing = result.failures(); !failing.empty())
    parts.push_back("first " + one_line(result.package().cases[failing[0]].name()));
  if (declared != std::set{Verdict::Accepted}) parts.push_back("declares " + to_string(declared));
  return parts.empty() ? "" : "  " + join(parts, "; ");
}

}  // namespace

TestView::TestView(Judge& judge, Console& console, const SuiteFlags& flags, bool is_brief)
    : judge_(judge),
      console_(console),
      style_(console.style()),
      flags_(flags.judging.to_repeat()),
      is_brief_(is_brief),
      limit_check_(judge, flags.selection.case_pattern.empty()) {
  if (!flags.json.empty()) json_.emplace(flags.json);
  if (!flags.junit.empty()) junit_.emplace(flags.junit);
  if (!flags.html.empty()) html_.emplace(flags.html, flags.judging.time_scale);
}

void TestView::started(const std::vector<Submission>& first, size_t paths) {
  is_alone_ = first.size() == 1;
  paths_ = paths;
  for (const Submission& submission : first) make_room_for(submission);
}

void TestView::progressed(size_t cases_done, size_t cases_in_all) {
  if (!counts_problems()) console_.progress(cases_done, cases_in_all, "cases");
}

void TestView::rechecked(const std::string& news) {
  console_.print(one_line(news) + "\n");
}

void TestView::finished(const SolutionResult& result) {
  if (std::exchange(last_problem_, result.package().folder) != result.package().folder) {
    ++problems_reached_;
    warn_of_limit();
  }
  limit_check_.add(result);
  show(result);
  if (counts_problems()) console_.progress(problems_reached_, paths_, "problems");
  if (json_) json_->add(result);
  if (junit_) junit_->add(result);
  if (html_) html_->add(result);
}

void TestView::warn_of_limit() {
  if (caught_signal() != 0) return;
  if (const std::string text = limit_check_.finish(); !text.empty())
    console_.notice(std::string(trim(text)));
}

void TestView::ended() {
  warn_of_limit();
  summarize();
  if (json_) json_->finish();
  if (junit_) junit_->finish();
  if (html_) html_->finish();
}

void TestView::make_room_for(const Submission& submission) {
  const auto widen = [](size_t& width, const std::string& text) {
    width = std::max(width, std::min(display_width(text), max_column_width));
  };
  widen(problem_width_, one_line(submission.package->name));
  widen(name_width_, short_name(submission));
}

void TestView::show(const SolutionResult& result) {
  totals_.add(result);
  make_room_for(result.submission);
  if (is_brief_) {
    if (!result.is_as_expected()) console_.print(headline(result) + brief_remark(result) + "\n");
  } else if (is_alone_ || !result.is_starter()) {
    console_.print(headline(result) + "\n" + indent(details(result), "  "));
  } else if (first_starters_.size() < max_starters_named) {
    first_starters_.push_back(one_line(display_path(result.submission.solution.source.path)));
  }
}

std::string TestView::headline(const SolutionResult& result) const {
  std::vector<std::string> parts = {style_.verdict(result.verdict, is_alone_ ? 3 : 4) + " " +
                                        padded(one_line(result.package().name), problem_width_),
                                    padded(short_name(result.submission), name_width_)};
  if (!result.cases.empty()) {
    parts.push_back(describe_passed(result));
    parts.push_back(style_.dim(fmt::format("max {}  {}", format_time(result.max_cpu_time()),
                                           format_memory(result.peak_memory_kb()))));
  }
  if (result.verdict == Verdict::Skipped) parts.push_back(printable(result.detail));
  if (result.verdict == Verdict::Unsure) parts.push_back(how_to_settle(result));
  if (is_failure(result.verdict) && result.is_as_expected())
    parts.push_back(style_.green("as declared"));
  return std::string(trim(join(parts, "  ")));
}

std::string TestView::details(const SolutionResult& result) const {
  std::string text = indent(result.note, "") + indent(describe_surprise(result), "");
  // Among many solutions, one that fails as it declares is no news.
  if (result.is_as_expected() && !is_alone_) return text;
  const bool has_message = result.cases.empty() && result.verdict != Verdict::Skipped;
  return text + (has_message ? indent(printable(result.detail), "") : failures(result));
}

std::string TestView::failures(const SolutionResult& result) const {
  const std::vector<size_t> failing = result.failures();
  if (failing.empty()) return "";
  const size_t shown = std::min(failing.size(), max_failures_shown);
  std::string text;
  for (size_t i = 0; i < shown; ++i) text += describe_failure(result, failing[i], style_);
  const auto slow = std::ranges::find(result.cases, Verdict::TimeLimit, &CaseResult::verdict);
  if (is_alone_ && slow != result.cases.end() && !result.is_as_expected()) {
    const Case& test = result.package().cases[slow - result.cases.begin()];
    if (!test.is_streamed())
      text += indent(printable(trim(hot_line(judge_, result.submission, test.input()))), "");
  }
  // It ends the run, so it is the last, and is never to be missed.
  const bool hides_judge_error =
      shown < failing.size() && result.cases[failing.back()].verdict == Verdict::JudgeError;
  if (hides_judge_error) text += describe_failure(result, failing.back(), style_);
  return text + indent(unsure_advice(result), "") +
         rerun_advice(result, failing[0], failing.size() - shown - (hides_judge_error ? 1 : 0));
}

std::string TestView::rerun_advice(const SolutionResult& result, size_t index,
                                   size_t unshown) const {
  const std::string command =
      one_line(fmt::format("judge test {} --case {}{}", shell_name(result.submission),
                           shell_word(glob_for(result.package().cases[index].name())), flags_));
  std::string text;
  const size_t skipped = result.count(Verdict::Skipped);
  const auto is_over_limit = [](const CaseResult& test) { return test.is_over_limit; };
  if (skipped > 0 &&
      std::cmp_equal(std::ranges::count_if(result.cases, is_over_limit), max_over_limit)) {
    text += fmt::format("{} skipped after three over the limit; --all runs them.\n",
                        counted(skipped, "case"));
  }
  if (result.verdict == Verdict::RuntimeError && result.can_be_sanitized) {
    text += result.package().problem.signature.site->runs_programs
                ? "Add --sanitize to see the failing line.\n"
                : "Add --sanitize to see the failing line, or --gdb to step through a case.\n";
  }
  if (result.cases.size() == 1) return text;
  if (unshown > 0) text += with_commas(unshown) + " more. ";
  return fmt::format("{}Run the first again: {}\n", text, command);
}

void TestView::summarize() {
  if (is_alone_ && !is_brief_) return;
  if (!first_starters_.empty()) {
    const size_t unnamed = totals_.starters - first_starters_.size();
    console_.print(fmt::format("{} {}: {}{}\n", style_.verdict(Verdict::Skipped),
                               counted(totals_.starters, "untouched starter"),
                               join(first_starters_, ", "),
                               unnamed > 0 ? " and " + with_commas(unnamed) + " more" : ""));
  }
  std::string line = counted(totals_.as_expected, "solution") + " as expected";
  if (const size_t count = totals_.not_as_expected(); count > 0)
    line += style_.red(fmt::format(", {} not", with_commas(count)));
  if (const size_t unsure = totals_.unexpected[Verdict::Unsure]; unsure > 0)
    line += fmt::format(" ({} unsure)", with_commas(unsure));
  if (totals_.skipped > 0) line += fmt::format(", {} skipped", with_commas(totals_.skipped));
  console_.print(line + "\n");
}

}  // namespace judge
