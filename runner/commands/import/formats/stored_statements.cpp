// For --refresh with no path: the statement.txt of the problem that --problem names, or else of
// all.

#include "base/error.h"
#include "commands/import/case_sets.h"
#include "commands/import/formats/table.h"
#include "commands/import/inputs.h"
#include "commands/import/problem_folder.h"
#include "formats/json/problem_file.h"
#include "formats/leetcode/code_signature.h"
#include "formats/leetcode/leetcode_problem.h"
#include "formats/leetcode/unsupported.h"
#include "formats/topcoder/statement.h"

namespace judge {
namespace {

// Nothing for a text that the user wrote for a problem of their own.
std::optional<Statement> reread(const Document& document, const fs::path& folder) {
  Problem stored = load_problem(folder);
  if (stored.signature.site->runs_programs) return std::nullopt;
  if (!stored.signature.site->defines_signature) {
    std::vector<Case> examples = load_set(folder, stored.signature, "examples");
    // The importer takes this only if no C++ or Java tells the type.
    widen_results(stored.signature);
    return read_stored_leetcode(document.text, stored, std::move(examples));
  }
  std::optional<Statement> statement = read_stored_statement(document.text);
  if (!statement) return std::nullopt;
  if (!takes_same_cases(stored.signature, statement->problem.signature)) {
    throw InputError("{}: it has {}, but problem.json has {}, so it was not read afresh",
                     document.name, declaration(statement->problem.signature),
                     declaration(stored.signature));
  }
  // The import has stored the one and told of the other.
  statement->examples.clear();
  statement->warnings.clear();
  return statement;
}

Contents read_stored(const fs::path& folder, const std::string& name) {
  const fs::path file = folder / "statement.txt";
  const Document document = read_prose(file);
  try {
    std::optional<Statement> statement = reread(document, folder);
    if (!statement) return {};
    statement->text = try_read_file(file).value_or("");
    return {.problems = {{file, name, std::move(*statement)}}};
  } catch (const Fault& fault) {
    throw InputError(document.point_at(fault.offset, fault.cause));
  } catch (const Unsupported& unsupported) {
    throw InputError(
        "{}: this problem is not supported, as {}. Its AC proves too little; delete its folder",
        display_path(folder), unsupported.cause);
  }
}

}  // namespace

void find_stored_statements(Inputs& inputs, const ImportOptions& options) {
  if (!inputs.paths.empty()) return;
  const Workspace& workspace = options.workspace;
  const std::vector<fs::path> folders = options.problem.empty()
                                            ? workspace.problem_folders()
                                            : std::vector{workspace.find_problem(options.problem)};
  for (const fs::path& folder : folders) {
    if (!is_taken(folder / "statement.txt")) continue;
    // --problem may name a folder outside the workspace, which then goes by its whole path.
    const bool is_inside =
        normal_folder(workspace.problem_folder(folder.filename())) == normal_folder(folder);
    const std::string name = is_inside ? folder.filename() : folder;
    inputs.found.push_back({.path = folder / "statement.txt",
                            .read = [folder, name] { return read_stored(folder, name); }});
  }
  if (inputs.found.empty()) {
    throw InputError("{} has no statement.txt to read afresh; name the statement's file",
                     options.problem.empty() ? "this workspace" : options.problem);
  }
}

}  // namespace judge
