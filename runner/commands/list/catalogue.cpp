#include "commands/list/catalogue.h"

#include <fnmatch.h>

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/parallel.h"
#include "base/text.h"
#include "formats/json/case_file.h"
#include "inputs/space/missing.h"

namespace judge {
namespace {

bool is_wanted(const std::string& glob, const std::string& name, const Problem& problem) {
  const Origin& origin = problem.origin;
  const std::string whole = to_string(origin);
  const auto matches = [&](const std::string& pattern, const std::string& text) {
    return fnmatch(pattern.c_str(), text.c_str(), FNM_CASEFOLD) == 0;
  };
  return matches(glob, name) || matches(glob, origin.number) || matches(glob, origin.title) ||
         matches("*, " + glob + ", *", ", " + whole + ", ") ||
         std::ranges::any_of(problem.tags, std::bind_front(matches, glob));
}

std::string searchable(std::string_view text) {
  return lowercase(join(split_words(text), " "));
}

Challengeable challengeable(const Problem& problem, size_t cases, size_t solutions) {
  const Readiness inputs = readiness(problem, cases > 0);
  const bool is_mere_text = problem.signature.site->runs_programs && !problem.signature.layout &&
                            problem.generator.empty();
  if (inputs == Readiness::NeedsConstraints || is_mere_text) return Challengeable::No;
  if (problem.reference.empty() && solutions < 2) return Challengeable::NeedsReference;
  // Beside the one that is challenged, it takes two that nobody has vouched for.
  const bool has_trusted_answers = !problem.reference.empty() || solutions > 2;
  return inputs == Readiness::Ready && !lacks_checker(problem) && has_trusted_answers
             ? Challengeable::Yes
             : Challengeable::Unconfirmed;
}

std::optional<CatalogueEntry> read_entry(const Workspace& workspace, const fs::path& folder,
                                         const std::string& glob, const std::string& phrase) {
  const Package package = workspace.open_package(folder);
  const Problem& problem = package.problem;
  if (!is_wanted(glob, package.name, problem) ||
      (!phrase.empty() && !contains(searchable(read_statement(folder)), searchable(phrase))))
    return std::nullopt;
  size_t cases = count_cases(folder);
  for (const SeededSet& set : problem.seeded_sets) cases += set.count;
  const size_t solutions = list_sources(package.solution_folder).size();
  return CatalogueEntry{package.name, to_string(problem.origin), cases, solutions,
                        challengeable(problem, cases, solutions)};
}

}  // namespace

Catalogue read_catalogue(const Workspace& workspace, const std::string& glob,
                         const std::string& phrase) {
  if (!workspace.exists())
    throw InputError(
        "no folder here or above has testdata/. Start with `judge import` or `judge new`, or see "
        "`judge list --library`");
  const std::vector<fs::path> folders = workspace.problem_folders();
  std::vector<std::optional<CatalogueEntry>> entries(folders.size());
  Catalogue catalogue{.errors = std::vector<std::string>(folders.size())};
  for_each_index(folders.size(), [&](size_t i) {
    try {
      entries[i] = read_entry(workspace, folders[i], glob, phrase);
    } catch (const InputError& error) {
      catalogue.errors[i] = error.what();
    }
  });
  std::erase(catalogue.errors, "");
  for (std::optional<CatalogueEntry>& entry : entries) {
    if (entry) catalogue.entries.push_back(std::move(*entry));
  }
  return catalogue;
}

}  // namespace judge
