#include "commands/import/library_facts.h"

#include <fmt/format.h>

#include <algorithm>

#include "commands/import/inputs.h"
#include "commands/import/problem_folder.h"
#include "formats/json/problem_file.h"
#include "rules/rule_book.h"
#include "workspace/library.h"

namespace judge {
namespace {

// So that a copy takes no name that the user's own class may have.
constexpr std::string_view copy_prefix = "library_";

std::string name_of_copy(const std::string& file) {
  return file.empty() ? "" : std::string(copy_prefix) + file;
}

bool fits_constraints(const ImportedProblem& imported, const Problem& known) {
  const RuleBook rules(known);
  const auto is_invalid = [&](const Case& test) {
    return rules.find_certain_violation(test.arguments).has_value();
  };
  return have_same_names(imported.statement.problem.signature, known.signature) &&
         std::ranges::none_of(imported.statement.examples, is_invalid) &&
         std::ranges::none_of(imported.tests, is_invalid);
}

}  // namespace

void take_library_facts(ImportedProblem& imported) {
  const std::optional<fs::path> folder = library_problem(imported.folder);
  if (!folder) return;
  const Problem known = load_problem(*folder);
  Problem& problem = imported.statement.problem;
  const auto method_count = [](const Problem& each) { return each.signature.methods.size(); };
  if (!takes_same_cases(problem.signature, known.signature) ||
      problem.signature.judged_by != known.signature.judged_by ||
      method_count(problem) != method_count(known))
    return;
  problem.checker = known.checker;
  problem.checker.file = name_of_copy(known.checker.file);
  problem.needs_checker = false;
  const bool fits = fits_constraints(imported, known);
  imported.statement.decisions = {fmt::format(
      "the checker{} the library's, but not the cases; to use those, delete testdata/{}",
      fits ? " and the constraints are" : " is", imported.folder)};
  if (!fits) return;
  problem.constraints = known.constraints;
  problem.validator = name_of_copy(known.validator);
  problem.generator = name_of_copy(known.generator);
}

std::vector<fs::path> copy_library_classes(const Problem& problem, const fs::path& folder) {
  std::vector<fs::path> copies;
  for (const std::string& name : {problem.checker.file, problem.validator, problem.generator}) {
    if (!name.starts_with(copy_prefix) || is_taken(folder / name)) continue;
    const std::optional<std::string> text = try_read_file(
        library().problem_folder(folder.filename()) / name.substr(copy_prefix.size()));
    if (text) write_scratch_file(copies.emplace_back(folder / name), *text);
  }
  return copies;
}

}  // namespace judge
