// Saved statements, tests and old solutions in; a workspace out. What the workspace has already is
// kept, so importing twice changes nothing.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/file.h"
#include "commands/import/imported_problem.h"
#include "judge/suite.h"
#include "workspace/workspace.h"

namespace judge {

struct ImportOptions {
  Workspace workspace;  // whose folders need not exist yet
  const Language* starter_language = nullptr;
  std::string problem;            // whose the system tests or solutions are, if they do not tell
  bool refresh = false;           // problems that exist have their English read afresh
  std::function<Judge&()> judge;  // only asked for if a package gives no time limit
};

// What a file inside a folder was taken for, if nothing of it was imported.
enum class Ignored { UnknownSource, OtherTypes, OtherLanguage, UnknownTests, OtherFile };

// Beside problem.json: the decisions, the warnings, and the cases that were left out.
constexpr std::string_view notes_file = "import-notes.txt";

// What became of one statement, file of tests, solution or package.
struct ImportItem {
  // In the order in which they are imported.
  enum class Kind { Statement, TestCode, Tests, Solution, Package };

  Kind kind = Kind::Statement;
  fs::path source;
  std::string problem;  // empty if nothing of the source was taken
  std::string declaration;
  size_t examples = 0;  // in the source, whether new or not
  size_t tests = 0;
  size_t unread_constraints = 0;

  std::vector<fs::path> written;
  bool is_new_problem = false;
  size_t cases_added = 0;
  size_t solutions_added = 0;
  size_t references_added = 0;
  fs::path solution;  // in the workspace
  bool is_starter = false;

  std::map<Flaw, size_t> left_out;  // cases
  size_t stay_deleted = 0;  // cases and solutions that the user took out after an earlier import
  std::vector<std::string> decisions;  // on which answers are right
  std::vector<std::string> changes;    // to problem.json, by a refresh
  std::vector<std::string> kept;       // the user's settings, where the statement has others
  bool is_outdated = false;            // a refresh would change which answers are right
  std::vector<std::string> remarks;
  std::vector<std::string> warnings;
  std::string error;  // names the file, the place and the cause
};

struct UnsupportedProblem {
  fs::path source;
  std::string kind;
  std::string cause;  // may be empty
  std::string usual_cause;
  bool is_named = false;
};

struct ImportResult {
  std::vector<ImportItem> items;
  std::map<Ignored, size_t> ignored;
  std::vector<UnsupportedProblem> unsupported;
};

// A bad file gets an error in the result, and the others are still imported. With no path, the
// stored statements are read afresh.
ImportResult import_paths(const std::vector<fs::path>& paths, const ImportOptions& options,
                          const Progress& progress);

}  // namespace judge
