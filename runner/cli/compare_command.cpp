#include "cli/commands.h"
#include "cli/suite_flags.h"
#include "report/comparison_view.h"
#include "report/suite_view.h"

namespace judge {

ExitCode compare_command(const Words& words, Console& console) {
  Flags flags("compare", "[OPTION...] [SOLUTION...]",
              "Rank solutions of one problem, and show where they disagree.",
              "judge compare mine.cpp theirs.py\n"
              "judge compare --problem BishopMove --html report.html\n");
  SuiteFlags options;
  options.parse(flags, words, console);

  Judge judge(options.judging.settings(console), notices_to(console));
  const Selected selected = select_submissions(judge, options.selection);
  const Package& package = *selected.submissions.front().package;
  for (const Submission& submission : selected.submissions) {
    if (submission.package.get() == &package) continue;
    flags.refuse("these are solutions of " + package.name + " and of " + submission.package->name +
                 "; choose one problem with --problem");
  }

  ProgressView progress(console);
  const std::vector<SolutionResult> results =
      run_suite(judge, {selected.submissions, options.runs_all}, progress);
  const Comparison comparison = compare_results(judge, results);
  console.print(format_comparison(comparison, console.style()));
  options.write_reports(results, &comparison);
  return conclude_suite(selected, results, console);
}

}  // namespace judge
