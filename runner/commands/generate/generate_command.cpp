// `judge generate`.

#include <algorithm>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "commands/generate/generate.h"
#include "commands/generate/generate_view.h"
#include "search/case_gatherer.h"
#include "workspace/workspace.h"

namespace judge {
namespace {

ExitCode run(Flags& flags, const Words& words, Console& console) {
  GenerateRequest request;
  double seconds = 60;
  std::string reference;
  bool only_answers = false;
  JudgeFlags judging;
  flags.add_switch(
      "--answers", only_answers,
      "Make no inputs; answer the cases that have no answer, and anew those that were generated");
  flags.add_whole("--count", request.count, 1, 100'000, "Make this many cases (default: 100)");
  flags.add_text("--set", "NAME", request.set, "The set to add them to (default: generated)");
  flags.add_text("--reference", "FILE", reference,
                 "The solution to trust (default: the one in problem.json)");
  flags.add_whole("--seed", request.seed, 0, UINT64_MAX,
                  "The same seed gives the same cases (default: 1)");
  flags.add_real("--seconds", "S", seconds, 0.001, 1e6, "Stop after this long (default: 60)");
  judging.declare(flags);

  if (!flags.parse(words).empty() || (judging.problem.empty() && reference.empty())) {
    flags.refuse("name the problem with --problem");
  }
  if (!is_plain_name(request.set) || request.set == "problem")
    flags.refuse("--set takes letters, digits, - and _, and not \"problem\"");
  request.reference = reference;
  request.plan.time = Seconds(seconds);
  request.plan.progressed = [&](const SearchSummary& summary) {
    const size_t done =
        summary.answered * request.count / CaseGatherer::candidates_for(request.count);
    console.progress(std::min<size_t>(done, request.count), request.count, "cases");
  };

  const Workspace workspace = Workspace::around(".");
  const Package package = workspace.open_package(
      judging.problem.empty() ? workspace.find_problem_of(Solution::read(reference))
                              : workspace.find_problem(judging.problem));
  Judge judge(judging.settings(console), notices_to(console));
  if (only_answers) {
    const Answering answering = answer_cases(judge, package, reference);
    console.print(format_answering(package, answering));
    for (const std::string& cause : answering.left) console.error("not answered: " + cause);
    return answering.left.empty() ? ExitCode::Success : ExitCode::BadInput;
  }
  const GenerateResult made = generate_cases(judge, package, request, notices_to(console));
  console.print(console.style().fold(format_generated(package, request, made, console.style())));
  const Strength strength = strengthen(judge, package, request, made, notices_to(console));
  console.print(console.style().fold(format_strength(strength, made, console.style())));
  return std::ranges::all_of(strength.wrong, &WrongSolution::is_broken) ? ExitCode::Success
                                                                        : ExitCode::SolutionFailed;
}

}  // namespace

Subcommand generate_command() {
  return {
      {.name = "generate",
       .summary = "Write a set of cases, answered by the reference",
       .usage = "--problem NAME|DIR [OPTION...]",
       .description =
           "Add cases to a set: small ones, edges and random ones, answered by the reference. Then "
           "add one for each solution that declares a failure and would pass.",
       .examples = "judge generate --problem BishopMove\n"
                   "judge generate --problem Shelf --reference brute.py --count 500 --set random\n"
                   "judge generate --problem Shelf --answers\n",
       .operands = Synopsis::Operands::None},
      run};
}

}  // namespace judge
