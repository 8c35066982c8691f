#include <algorithm>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "report/import_view.h"
#include "workspace/import/import.h"

namespace judge {
namespace {

std::string starter_languages() {
  std::vector<std::string> names;
  for (const Language* language : all_languages()) names.emplace_back(language->name());
  return join(names, ", ");
}

}  // namespace

ExitCode import_command(const Words& words, Console& console) {
  Flags flags("import", "PATH...",
              "Turn saved statements, system tests and old solutions into problems.",
              "judge import statement.txt\n"
              "judge import --language python saved-pages/\n"
              "judge import --problem Shelf results.html\n");
  ImportOptions options;
  std::string language = "cpp";
  flags.add_text("--language", "NAME", language,
                 "The starter's language: " + starter_languages() + " (default: cpp)");
  flags.add_text("--problem", "NAME|DIR", options.problem,
                 "Whose the system tests or solutions are, if they do not tell");
  const Words paths = flags.parse(words);
  if (paths.empty()) flags.refuse("name a file or a folder to import");
  options.starter_language = language_named(language);
  if (options.starter_language == nullptr)
    flags.refuse("--language must be one of " + starter_languages());
  options.workspace = Workspace::find(fs::current_path()).value_or(Workspace{fs::current_path()});

  const ImportResult result =
      import_paths({paths.begin(), paths.end()}, options,
                   [&](size_t done, size_t total) { console.progress(done, total, "files"); });
  show_import(result, console);
  const bool took_all = std::all_of(result.items.begin(), result.items.end(),
                                    [](const Imported& item) { return item.error.empty(); });
  return took_all ? ExitCode::Success : ExitCode::BadInput;
}

}  // namespace judge
