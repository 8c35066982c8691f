// `judge scoreboard`.

#include "base/error.h"
#include "base/interrupt.h"
#include "cli/commands.h"
#include "commands/scoreboard/contest.h"
#include "commands/scoreboard/scoreboard_view.h"
#include "report/report_file.h"

namespace judge {
namespace {

ExitCode run(Flags& flags, const Words& words, Console& console) {
  std::string csv;
  std::string html;
  std::string json;
  std::string feedback;
  std::vector<std::string> problems;
  JudgeFlags judging;
  flags.add_text("--csv", "FILE", csv, "Write the table for a spreadsheet; - is standard output");
  flags.add_text("--html", "FILE", html, "Write a web page, on which a cell opens its failure");
  flags.add_text("--json", "FILE", json, "Write a JSON report");
  flags.add_text("--feedback", "DIR", feedback,
                 "Write a page for each contestant, without the hidden cases");
  flags.add_list("--problem", "NAME|DIR", problems,
                 "A problem of the table; may be repeated (default: all of the workspace)");
  judging.declare_without_problem(flags);

  const Words operands = flags.parse(words);
  if (operands.size() != 1) flags.refuse("name one folder or archive, which has the hand-ins");
  accept_report_destinations({csv, html, json}, console);
  if (!feedback.empty() && fs::exists(feedback) && !is_folder(feedback))
    throw InputError("--feedback {}: that is no folder", feedback);

  SuiteConclusion faults;
  const Contest contest{Workspace::around("."), normal_folder(operands[0]), problems,
                        std::bind_front(&Console::progress, &console),
                        feedback.empty() ? "" : normal_folder(feedback)};
  const Scoreboard board =
      judge_contest(contest, judging.settings(console), notices_to(console), faults);
  console.print(format_scoreboard(board, console.style()));
  throw_if_interrupted();  // half a table must not replace the marks of an earlier run
  if (!csv.empty()) write_report(csv, scoreboard_csv(board));
  if (!html.empty()) write_report(html, scoreboard_page(board));
  if (!json.empty()) write_report(json, scoreboard_json(board));
  if (!feedback.empty()) {
    for (const Contestant& contestant : board.contestants)
      write_file(contest.feedback / (contestant.name + ".html"), feedback_page(board, contestant));
  }
  return faults.conclude(console);
}

}  // namespace

Subcommand scoreboard_command() {
  return {{.name = "scoreboard",
           .summary = "Judge a class's submissions into a table of contestants by problems",
           .usage = "[OPTION...] DIR",
           .description = "Judge a class's submissions into a table of contestants by problems. "
                          "Each folder or archive in DIR is one contestant, whose files are not "
                          "trusted. DIR may be a download from Moodle or Canvas.",
           .examples = "judge scoreboard handed-in\n"
                       "judge scoreboard handed-in --csv marks.csv --html board.html\n"
                       "judge scoreboard download.zip --feedback pages\n"
                       "judge scoreboard handed-in --problem BishopMove --problem Islands\n"},
          run};
}

}  // namespace judge
