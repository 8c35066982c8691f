// `judge export`.

#include "base/encoding.h"
#include "base/error.h"
#include "cli/commands.h"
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

ExitCode run(Flags& flags, const Words& words, Console& console) {
  std::vector<std::string> problems;
  std::string format;
  flags.add_choice("--format", "NAME", format, {"student"}, "What to make: student");
  flags.add_list("--problem", "NAME|DIR", problems, "A problem to export; may be repeated");

  const Words operands = flags.parse(words);
  if (operands.size() != 1) flags.refuse("name the folder to make");
  if (format.empty() || problems.empty()) flags.refuse("give --format and --problem");

  const Workspace workspace = Workspace::around(".");
  const Workspace target{normal_folder(operands[0])};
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
           .summary = "Make a workspace to hand to students",
           .usage = "DIR --format student --problem NAME|DIR...",
           .description = "Make a workspace with the problems' statements, examples and starters, "
                          "and no hidden case, solution or generator.",
           .examples = "judge export handout --format student --problem Shelf\n"},
          run};
}

}  // namespace judge
