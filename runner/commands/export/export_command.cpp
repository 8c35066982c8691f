// `judge export`.

#include "base/encoding.h"
#include "base/error.h"
#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "commands/export/icpc/icpc_package.h"
#include "commands/export/student_copy.h"

namespace judge {
namespace {

// What lies in such a folder already might be just what is to stay hidden.
void refuse_if_taken(const Workspace& target, const std::string& name) {
  for (const fs::path& folder : {target.problem_folder(name), target.solution_folder(name)}) {
    if (fs::exists(fs::symlink_status(folder)))
      throw InputError("{} exists already, and is left as it is; export to a new folder",
                       display_path(folder));
  }
}

void export_icpc(const Package& package, const fs::path& folder, Console& console) {
  Judge judge(JudgeFlags().settings(console), notices_to(console));
  const Notify warn = [&](const std::string& text) { console.notice("warning: " + text); };
  const PackageCounts counts = write_icpc_package(
      judge, package, folder, warn,
      [&](size_t done, size_t total) { console.progress(done, total, "cases"); });
  console.print(fmt::format("wrote {}, with {} and {}\n", one_line(display_path(folder)),
                            counted(counts.cases, "case"),
                            counted(counts.submissions, "submission")));
}

ExitCode run(Flags& flags, const Words& words, Console& console) {
  std::vector<std::string> problems;
  std::string format;
  flags.add_choice("--format", "NAME", format, {"student", "icpc"},
                   "What to make: student or icpc");
  flags.add_list("--problem", "NAME|DIR", problems, "A problem to export; may be repeated");

  const Words operands = flags.parse(words);
  if (operands.size() != 1) flags.refuse("name the folder to make");
  if (format.empty() || problems.empty()) flags.refuse("give --format and --problem");

  const Workspace workspace = Workspace::around(".");
  const Workspace target{normal_folder(operands[0])};
  if (format == "icpc") {
    if (problems.size() > 1) flags.refuse("an ICPC package holds one problem");
    export_icpc(workspace.open_package(workspace.find_problem(problems[0])), target.root, console);
    return ExitCode::Success;
  }
  ExportedFiles files;
  for (const std::string& named : problems) {
    const Package package = workspace.open_package(workspace.find_problem(named));
    refuse_if_taken(target, package.name);
    files.merge(student_copy(package));
  }
  for (const auto& [file, text] : files) {
    write_file(target.root / file, text);
    console.print(fmt::format("wrote {}\n", one_line(display_path(target.root / file))));
  }
  return ExitCode::Success;
}

}  // namespace

Subcommand export_command() {
  return {{.name = "export",
           .summary = "Make a workspace to hand to students, or an ICPC package",
           .usage = "DIR --format student|icpc --problem NAME|DIR...",
           .description = "Make a workspace with the problems' statements, examples and starters, "
                          "and no hidden case, solution or generator. Or make an ICPC package of "
                          "one problem, with all its cases and solutions.",
           .examples = "judge export handout --format student --problem Shelf\n"
                       "judge export shelf --format icpc --problem Shelf\n"},
          run};
}

}  // namespace judge
