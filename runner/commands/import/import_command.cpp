// `judge import`.

#include <algorithm>

#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "cli/language_flag.h"
#include "commands/import/import.h"
#include "commands/import/import_view.h"

namespace judge {
namespace {

ExitCode run(Flags& flags, const Words& words, Console& console) {
  ImportOptions options;
  LanguageFlag language;
  language.declare(flags);
  flags.add_text("--problem", "NAME|DIR", options.problem,
                 "Whose the system tests or solutions are, if they do not tell");
  flags.add_switch(
      "--refresh", options.refresh,
      "Read statements afresh, keeping cases and edits; with no path, the stored ones");

  const Words paths = flags.parse(words);
  if (paths.empty() && !options.refresh) flags.refuse("name a file or a folder to import");
  options.starter_language = &language.language();
  options.workspace = Workspace::around(".");
  std::optional<Judge> judge;
  options.judge = [&]() -> Judge& {
    return judge ? *judge : judge.emplace(JudgeFlags().settings(console), notices_to(console));
  };

  const auto progress = [&](size_t done, size_t total) { console.progress(done, total, "files"); };
  const ImportResult result = import_paths({paths.begin(), paths.end()}, options, progress);
  (paths.empty() ? show_refresh : show_import)(result, console);
  const bool took_all =
      std::ranges::all_of(result.items, [](const ImportItem& item) { return item.error.empty(); });
  const bool gave_nothing =
      std::ranges::any_of(result.unsupported, &UnsupportedProblem::is_named) ||
      (!paths.empty() && result.items.empty());
  return took_all && !gave_nothing ? ExitCode::Success : ExitCode::BadInput;
}

}  // namespace

Subcommand import_command() {
  return {{.name = "import",
           .summary = "Make problems from saved statements, tests and solutions",
           .usage = "[PATH...]",
           .description =
               "Turn saved statements, tests, old solutions and ICPC packages into problems.",
           .examples = "judge import statement.txt\n"
                       "judge import ~/old-topcoder-repository\n"
                       "judge import --language python saved-pages/\n"
                       "judge import --problem Shelf results.html\n"
                       "judge import contest.zip\n"
                       "judge import --refresh\n"},
          run};
}

}  // namespace judge
