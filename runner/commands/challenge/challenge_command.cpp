// `judge challenge`.

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "challenge/challenge.h"
#include "cli/commands.h"
#include "cli/suite_flags.h"
#include "commands/challenge/challenge_view.h"
#include "report/report_file.h"

namespace judge {
namespace {

void show_search_progress(const SearchSummary& summary, Seconds time, Console& console) {
  if (summary.total) return console.progress(summary.seen(), *summary.total, "inputs");
  const auto whole = static_cast<size_t>(std::ceil(time.count()));
  console.progress(std::min(static_cast<size_t>(summary.elapsed.count()), whole), whole, "seconds");
}

// A failure is only a notice and an exit code, since the counterexample is still worth showing.
ExitCode try_to_save(ChallengeReport& report, Console& console) {
  if (const std::string cause = why_not_to_save(report.result); !cause.empty()) {
    console.notice("not saved: " + cause);
    return ExitCode::SolutionFailed;
  }
  try {
    report.saved_as = save_counterexample(report.submission, report.result, notices_to(console));
    return ExitCode::SolutionFailed;
  } catch (const std::runtime_error& error) {
    console.notice(fmt::format("not saved: {}", error.what()));
    return dynamic_cast<const InputError*>(&error) ? ExitCode::BadInput : ExitCode::JudgeFailed;
  }
}

ExitCode run(Flags& flags, const Words& words, Console& console) {
  uint64_t seed = 1;
  double seconds = 10;
  std::vector<std::string> references;
  std::string json;
  bool saves = false;
  JudgeFlags judging;
  flags.add_list("--reference", "FILE", references,
                 "A solution to trust; may be repeated (default: the one in problem.json, or else "
                 "the problem's other solutions)");
  flags.add_whole("--seed", seed, 0, UINT64_MAX,
                  "The same seed gives the same inputs (default: 1)");
  flags.add_real("--seconds", "S", seconds, 0.001, 1e6, "Search for this long (default: 10)");
  flags.add_switch("--save", saves, "Add a find to the set \"challenges\"");
  flags.add_text("--json", "FILE", json, "Write a JSON report; - is standard output");
  judging.declare(flags);

  const Words named = flags.parse(words);
  if (named.size() != 1) flags.refuse("name one solution");
  accept_report_destinations({json}, console);
  const Seconds time(seconds);
  const auto progressed = [&](const SearchSummary& summary) {
    show_search_progress(summary, time, console);
  };

  const Submission submission = open_submission(Workspace::around("."), named[0], judging.problem);
  Judge judge(judging.settings(console), notices_to(console));
  const ChallengeResult result = challenge(
      judge, submission, {{references.begin(), references.end()}, seed, {time, progressed}},
      notices_to(console));

  ChallengeReport report{submission, result, seed, "", judging.to_repeat()};
  ExitCode code = result.counterexample ? ExitCode::SolutionFailed : ExitCode::Success;
  if (saves && result.counterexample) code = try_to_save(report, console);
  console.print(format_challenge(report, console.style()));
  if (!json.empty()) write_report(json, challenge_json(report));
  return code;
}

}  // namespace

Subcommand challenge_command() {
  return {
      {.name = "challenge",
       .summary = "Find a small valid input that breaks a solution",
       .usage = "[OPTION...] SOLUTION",
       .description =
           "Find a small valid input on which a solution disagrees with the references, crashes "
           "or breaks a limit.",
       .examples = "judge challenge mine.cpp\n"
                   "judge challenge mine.cpp --reference brute.py --seconds 60 --save\n"},
      run};
}

}  // namespace judge
