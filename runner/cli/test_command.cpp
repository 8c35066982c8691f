#include "base/error.h"
#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/suite_flags.h"
#include "judge/debugger.h"
#include "report/suite_view.h"
#include "workspace/watcher.h"

namespace judge {
namespace {

// Judges the selection once. `suite` brings, and takes away, the cases to run first.
ExitCode test_once(Judge& judge, const SuiteFlags& options, Suite& suite, Console& console) {
  const Selected selected = select_submissions(judge, options.selection);
  suite.submissions = selected.submissions;
  SuiteView view(console, suite.submissions, options.judging.to_repeat());
  const std::vector<SolutionResult> results = run_suite(judge, suite, view);
  view.summarize(results);
  options.write_reports(results, nullptr);
  suite.remember_failures(results);
  return conclude_suite(selected, results, console);
}

void test_on_each_save(Judge& judge, const SuiteFlags& options, Suite& suite, Console& console) {
  std::vector<fs::path> reports;
  if (!options.json.empty()) reports.push_back(fs::absolute(options.json).lexically_normal());
  while (caught_signal() == 0) {
    Watcher watcher(files_behind(options.selection), reports);
    try {
      test_once(judge, options, suite, console);
    } catch (const InputError& error) {
      console.error(error.what());
    } catch (const Interrupted&) {
      // A newer save has outdated this run.
    }
    if (!is_interrupted())
      console.print(console.style().dim("Waiting for a save; Ctrl-C stops.") + "\n");
    watcher.wait();
    console.print("\n");
  }
}

}  // namespace

ExitCode test_command(const Words& words, Console& console) {
  Flags flags("test", "[OPTION...] [SOLUTION...]",
              "Judge solutions on their problems' cases. With none named, judge them all.",
              "judge test\n"
              "judge test mine.cpp --watch\n"
              "judge test mine.cpp --case 'examples/*' --sanitize\n"
              "judge test mine.cpp --case examples/3 --gdb\n"
              "judge test --problem BishopMove --html report.html\n");
  bool watches = false;
  bool debugs = false;
  flags.add_switch("--watch", watches, "Judge again on each save, the last failures first");
  flags.add_switch("--gdb", debugs, "Open one case in gdb, stopped in the method");
  SuiteFlags options;
  options.parse(flags, words, console);
  if (watches && debugs) flags.refuse("--watch and --gdb do not go together");

  Settings settings = options.judging.settings(console);
  if (debugs) settings.build.purpose = BuildOptions::Purpose::Debugging;
  Judge judge(settings, notices_to(console));
  Suite suite{.runs_all = options.runs_all};
  if (debugs) {
    debug_case(judge, select_submissions(judge, options.selection).submissions);
  } else if (watches) {
    test_on_each_save(judge, options, suite, console);
  } else {
    return test_once(judge, options, suite, console);
  }
  return ExitCode::Success;
}

}  // namespace judge
