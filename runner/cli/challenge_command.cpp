#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "challenge/challenge.h"
#include "challenge/vetting.h"
#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "report/challenge_view.h"
#include "report/report_file.h"
#include "store/case_file.h"
#include "workspace/selection.h"

namespace judge {
namespace {

void show_search_progress(const Tally& tally, Seconds time, Console& console) {
  if (tally.total) return console.progress(tally.tried + tally.rejected, *tally.total, "inputs");
  const auto whole = static_cast<size_t>(std::ceil(time.count()));
  console.progress(std::min(static_cast<size_t>(tally.elapsed.count()), whole), whole, "seconds");
}

// Returns the case's name, or "" if there is no answer to save it with.
std::string save_counterexample(const Submission& submission, const Examination& found,
                                Console& console) {
  if (!found.expected()) {
    console.notice(
        "not saved: no reference has answered this input; `judge call --save --expect VALUE` takes "
        "your answer");
    return "";
  }
  const Package& package = *submission.package;
  const Case test{.arguments = found.input,
                  .expected = *found.expected(),
                  .note = fmt::format("{} for {}", to_string(found.solution->verdict),
                                      submission.solution.source.path.filename().native())};
  return append_cases(package.folder, "challenges", package.problem.signature, {test})[0];
}

}  // namespace

ExitCode challenge_command(const Words& words, Console& console) {
  Flags flags("challenge", "[OPTION...] SOLUTION",
              "Find a small valid input on which a solution disagrees with the reference, crashes "
              "or breaks a limit.",
              "judge challenge mine.cpp\n"
              "judge challenge mine.cpp --reference brute.py --seconds 60 --save\n");
  SurveyPlan plan;
  double seconds = plan.time.count();
  std::string reference;
  std::string json;
  bool saves = false;
  JudgeFlags judging;
  flags.add_text("--reference", "FILE", reference,
                 "The solution to trust (default: the one in problem.json)");
  flags.add_whole("--seed", plan.seed, 0, UINT64_MAX,
                  "The same seed gives the same inputs (default: 1)");
  flags.add_real("--seconds", "S", seconds, 0.001, 1e6, "Search for this long (default: 10)");
  flags.add_switch("--save", saves, "Add a find to the set \"challenges\"");
  flags.add_text("--json", "FILE", json, "Write a JSON report; - is standard output");
  judging.declare(flags);
  const Words named = flags.parse(words);
  if (named.size() != 1) flags.refuse("name one solution");
  check_report_destination(json);
  if (json == "-") console.leave_standard_output();
  plan.time = Seconds(seconds);
  plan.progressed = [&](const Tally& tally) { show_search_progress(tally, plan.time, console); };

  const Submission submission = open_submission(named[0], judging.problem);
  const Package& package = *submission.package;
  plan.models = load_cases(package.folder, package.problem.signature);
  require_constraints(package);
  Judge judge(judging.settings(console), notices_to(console));
  const Lineup lineup{judge, package, build_reference(judge, package, reference),
                      judge.build(submission.solution, package.problem.signature)};
  vet(lineup, plan.models, saves, notices_to(console));
  const ChallengeResult result = challenge(lineup, plan);
  console.end_progress();

  ChallengeReport report{
      submission, result, plan.seed, "", judging.to_repeat(), lineup.solution->can_be_sanitized()};
  ExitCode code = result.counterexample ? ExitCode::SolutionFailed : ExitCode::Success;
  try {
    if (saves && result.counterexample) {
      report.saved_as =
          save_counterexample(submission, result.counterexample->examination, console);
    }
  } catch (const std::runtime_error& error) {
    // The find is still worth showing.
    console.notice(fmt::format("not saved: {}", error.what()));
    code = dynamic_cast<const InputError*>(&error) ? ExitCode::BadInput : ExitCode::JudgeFailed;
  }
  console.print(format_challenge(report, console.style()));
  if (!json.empty()) write_report(json, challenge_json(report));
  return code;
}

}  // namespace judge
