// `judge call`.

#include "base/error.h"
#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "commands/call/call.h"
#include "report/failure.h"
#include "report/json_report.h"
#include "report/report_file.h"
#include "value/notation.h"
#include "workspace/selection.h"

namespace judge {
namespace {

ExitCode run(Flags& flags, const Words& words, Console& console) {
  CallRequest request;
  std::string json;
  JudgeFlags judging;
  flags.add(
      "--expect", "VALUE", [&](const std::string& text) { request.expected = text; },
      "The right answer, to check against");
  flags.add_text("--input", "FILE", request.input,
                 "Take the arguments from a pasted test or JSON; - is standard input");
  flags.add_switch("--save", request.saves,
                   "Keep it as a case, answered by --expect or else the reference");
  flags.add_text("--json", "FILE", json, "Write the call as a report's case; - is standard output");
  judging.declare(flags);

  const Words named = flags.parse(words);
  if (named.empty()) flags.refuse("name a solution");
  request.arguments.assign(named.begin() + 1, named.end());
  if (!request.input.empty() && !request.arguments.empty())
    flags.refuse("give arguments or --input, not both");
  check_report_destinations({json});
  console.leave_standard_output();

  const Submission submission = open_submission(Workspace::around("."), named[0], judging.problem);
  Judge judge(judging.settings(console), notices_to(console));
  const CallResult call = call_solution(judge, submission, request, notices_to(console));
  const CaseResult& result = call.result;
  const Value* expected = call.expected ? &*call.expected : nullptr;

  if (result.verdict == Verdict::Accepted) {
    if (!result.log.empty()) console.error(result.log);
  } else {
    console.print(describe_failure(submission.package->problem, call.arguments, expected, result,
                                   console.style()));
  }
  if (result.verdict == Verdict::Unsure) {
    console.print(fmt::format("{}  {}", console.style().verdict(result.verdict),
                              unsure_advice(*submission.package, result.doubt)));
  }
  if (!call.saved_as.empty()) console.notice("saved as " + call.saved_as);
  if (const Site& site = *submission.package->problem.signature.site; result.actual && json != "-")
    write_report("-", site.runs_programs ? result.actual->as<std::string>()
                                         : to_text(*result.actual, site.value_style) + "\n");
  if (!json.empty()) write_report(json, case_json("call", call.arguments, expected, result) + "\n");
  if (result.verdict == Verdict::JudgeError) return ExitCode::JudgeFailed;
  return result.verdict == Verdict::Accepted ? ExitCode::Success : ExitCode::SolutionFailed;
}

}  // namespace

Subcommand call_command() {
  return {{.name = "call",
           .summary = "Call a solution once, and print its answer",
           .usage = "[OPTION...] SOLUTION ARG...",
           .description =
               "Call a solution once, and print its answer. Arguments are in TopCoder's or JSON's "
               "notation.",
           .examples = "judge call mine.cpp 4 6 7 3\n"
                       "judge call mine.py '{3, 9, 4}' word '[\"a\", \"b\"]'\n"
                       "judge call mine.cpp 0 0 7 7 --save --expect 1\n"
                       "judge call mine.py --input failed.txt --save\n"},
          run};
}

}  // namespace judge
