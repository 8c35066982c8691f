// `judge test`.

#include <fmt/format.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "cli/commands.h"
#include "commands/test/save_detector.h"
#include "commands/test/test_view.h"
#include "problem/form.h"
#include "value/wire.h"

namespace judge {
namespace {

// Plain `judge test` means the whole workspace wherever it is typed, as scripts rely on that.
void hint_at_this_problem(const Selection& selection, Console& console) {
  if (!selection.solutions.empty() || !selection.problem.empty()) return;
  if (const std::optional<std::string> problem = selection.workspace.problem_around("."))
    console.hint(fmt::format("this judges every problem; `judge test .` judges only {}", *problem));
}

// Returns when the user leaves the debugger. The solution is not confined in it.
void debug_case(Judge& judge, const std::vector<Submission>& submissions) {
  const Submission& submission = submissions.front();
  const Package& package = *submission.package;
  if (submissions.size() > 1 || package.cases.size() > 1) {
    throw InputError(
        "a debugger needs one solution and one case, as in: judge test {} --case {} --debug",
        display_path(submission.solution.source.path), package.cases[0].name());
  }
  if (package.problem.signature.site->runs_programs)
    throw InputError("--debug is for classes; run a program in your debugger as it is");
  const auto program = judge.build(submission.solution, package.problem);
  const TemporaryFolder folder;
  const fs::path request = folder.path() / "request";
  // A message has the form of a string.
  write_scratch_file(request, to_wire(package.problem.signature.form().request(
                                  package.problem.signature, package.cases[0].arguments)));
  run_interactively(program->debugger(request));
}

// Until a signal.
void test_on_each_save(const std::function<ExitCode()>& test_once, const SuiteFlags& suite,
                       Judge& judge, Console& console) {
  std::vector<fs::path> reports;
  if (!suite.json.empty()) reports.push_back(fs::absolute(suite.json).lexically_normal());
  while (caught_signal() == 0) {
    SaveDetector saves(files_behind(suite.selection), reports);
    judge.stop_on(saves.changed());
    try {
      test_once();
    } catch (const InputError& error) {
      console.error(error.what());
    } catch (const Interrupted&) {
      // A newer save has outdated this run.
    }
    if (caught_signal() == 0 && !saves.changed().stop_requested())
      console.print(console.style().dim("Waiting for a save; Ctrl-C stops.") + "\n");
    saves.wait();
    console.print("\n");
  }
}

ExitCode run(Flags& flags, const Words& words, Console& console) {
  bool watches = false;
  bool debugs = false;
  bool is_brief = false;
  SuiteFlags suite;
  TestRequest request;
  flags.add_switch("--watch", watches, "Judge again on each save, the last failures first");
  flags.add_switch("--debug", debugs, "Open one case in gdb, jdb or pdb, stopped in the method");
  flags.add_switch("--gdb", debugs, "The same as --debug");
  flags.add_switch("--brief", is_brief,
                   "Show only the solutions that are not as expected, and the totals");
  flags.add_switch("--allow-empty", request.allows_empty,
                   "Succeed even if there is nothing to judge");
  suite.declare(flags);

  suite.accept(flags.parse(words), console);
  request.selection = suite.selection;
  request.options.runs_all = suite.runs_all;
  request.remembers_failures = watches;
  if (watches && debugs) flags.refuse("--watch and a debugger do not go together");
  hint_at_this_problem(suite.selection, console);

  Settings settings = suite.judging.settings(console);
  if (debugs) settings.build.purpose = BuildOptions::Purpose::Debugging;
  Judge judge(settings, notices_to(console));
  if (watches) judge.keep_compilers_warm();
  const auto test_once = [&] {
    TestView view(judge, console, suite, is_brief);
    return run_tests(judge, request, view).conclude(console);
  };
  if (debugs) {
    debug_case(judge, select_submissions(judge, suite.selection).submissions);
  } else if (watches) {
    test_on_each_save(test_once, suite, judge, console);
  } else {
    return test_once();
  }
  return ExitCode::Success;
}

}  // namespace

Subcommand test_command() {
  return {
      {.name = "test",
       .summary = "Judge solutions on their problems' cases",
       .usage = "[OPTION...] [SOLUTION...]",
       .description = "Judge solutions on their problems' cases. With none named, judge them all.",
       .examples = "judge test\n"
                   "judge test . --brief\n"
                   "judge test mine.cpp --watch\n"
                   "judge test mine.cpp --case 'examples/*' --sanitize\n"
                   "judge test mine.cpp --case examples/3 --debug\n"
                   "judge test --problem BishopMove --html report.html\n"},
      run};
}

}  // namespace judge
