// `judge list`.

#include "base/error.h"
#include "cli/commands.h"
#include "cli/suite_flags.h"
#include "commands/list/catalogue.h"
#include "commands/list/list_view.h"
#include "report/report_file.h"
#include "workspace/library.h"

namespace judge {
namespace {

ExitCode run(Flags& flags, const Words& words, Console& console) {
  std::string json;
  std::string phrase;
  bool lists_library = false;
  flags.add_text("--search", "TEXT", phrase, "List only those whose statement has this text");
  flags.add_switch("--library", lists_library, "List the problems that come with the judge");
  flags.add_text("--json", "FILE", json, "Write a JSON report; - is standard output");

  const Words operands = flags.parse(words);
  if (operands.size() > 1) flags.refuse("give one pattern, in quotes");
  accept_report_destinations({json}, console);

  if (lists_library && !library().exists())
    throw InputError("{}: the library is missing; install the judge again",
                     library().root.native());
  const Catalogue catalogue = read_catalogue(lists_library ? library() : Workspace::around("."),
                                             operands.empty() ? "*" : operands[0], phrase);
  if (json != "-") console.print(format_catalogue(catalogue, console.style()));
  if (!json.empty()) write_report(json, catalogue_json(catalogue));
  for (const std::string& error : catalogue.errors) console.error(error);
  return catalogue.errors.empty() ? ExitCode::Success : ExitCode::BadInput;
}

}  // namespace

Subcommand list_command() {
  return {{.name = "list",
           .summary = "List the problems, with their origin, cases and solutions",
           .usage = "[OPTION...] [PATTERN]",
           .description = "List the workspace's problems. The pattern is a glob over the name, the "
                          "origin or a tag.",
           .examples = "judge list\njudge list 'Bishop*'\njudge list '*Division 2, Level 1' --json "
                       "-\njudge list --library two-pointers\n",
           .operands = Synopsis::Operands::Problems},
          run};
}

}  // namespace judge
