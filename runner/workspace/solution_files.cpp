#include "workspace/solution_files.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

std::vector<SelectedPath> all_solution_folders(const Workspace& workspace) {
  std::vector<SelectedPath> folders;
  for (fs::path& entry : list_folder(workspace.root / "solution"))
    folders.push_back({std::move(entry)});
  return folders;
}

std::vector<SelectedPath> meaning_of_folder(const Workspace& workspace, const fs::path& named) {
  const fs::path folder = normal_folder(named);
  std::vector<fs::path> sources = list_sources(folder);
  if (is_problem_folder(folder)) {
    try {
      const Package package = workspace.open_package(folder);
      std::erase_if(sources, [&](const fs::path& file) { return serves_problem(package, file); });
      if (sources.empty()) return {{package.solution_folder}};
    } catch (const InputError&) {
      // Reported with its solutions, if it has any.
      if (sources.empty()) throw;
    }
  }
  const fs::path& root = workspace.root;
  const bool is_whole =
      folder == root || folder == root / "solution" || folder == root / "testdata";
  if (is_whole && sources.empty() && workspace.exists()) return all_solution_folders(workspace);
  return {{named}};
}

// The nearest folder below this one that has a source.
std::optional<fs::path> find_sources_below(const fs::path& folder) {
  constexpr int deepest = 3;
  std::vector<fs::path> level = {folder};
  for (int depth = 0; depth < deepest; ++depth) {
    for (const fs::path& parent : std::exchange(level, {})) {
      for (const fs::path& child : list_folder(parent)) {
        if (!list_sources(child).empty()) return child;
        level.push_back(child);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<SelectedPath> selected_paths(const Selection& selection) {
  const Workspace& workspace = selection.workspace;
  std::vector<SelectedPath> paths;
  for (const std::string& named : selection.solutions) {
    if (is_folder(named)) {
      std::ranges::move(meaning_of_folder(workspace, named), std::back_inserter(paths));
    } else {
      paths.push_back({named, true});
    }
  }
  if (!selection.solutions.empty()) return paths;
  if (!selection.problem.empty())
    return {{workspace.open_package(workspace.find_problem(selection.problem)).solution_folder}};
  if (workspace.exists()) return all_solution_folders(workspace);
  throw InputError(
      "nothing to judge: no folder here or above has testdata/. Name a solution, or start with "
      "`judge import STATEMENT`");
}

std::vector<fs::path> files_at(const SelectedPath& selected) {
  return selected.is_named_file ? std::vector{selected.path} : list_sources(selected.path);
}

bool serves_problem(const Package& package, const fs::path& file) {
  const Problem& problem = package.problem;
  const bool is_checker_starter =
      problem.needs_checker && file.parent_path() == package.folder && file.stem() == "checker";
  const auto generates = [&](const SeededSet& set) {
    return file == package.folder / set.generator;
  };
  return is_checker_starter || file == package.folder / problem.checker.output_validator ||
         std::ranges::any_of(problem.seeded_sets, generates) ||
         file == package.folder / problem.checker.file ||
         file == package.folder / problem.validator || file == package.folder / problem.generator;
}

Solution read_named_solution(const Workspace& workspace, const fs::path& file) {
  std::error_code ignored;
  if (!fs::exists(file, ignored) && file.is_relative() &&
      fs::is_directory(workspace.problem_folder(file), ignored)) {
    throw InputError("{0} is a problem, not a file; write --problem {0}", file.native());
  }
  return Solution::read(file);
}

Submission make_submission(const Workspace& workspace, std::shared_ptr<const Package> package,
                           Solution solution) {
  const fs::path& path = solution.source.path;
  std::string name =
      lies_within(path, workspace.root) ? path.lexically_relative(workspace.root) : path;
  return {std::move(package), std::move(solution), std::move(name)};
}

void refuse_if_skipped(const Submission& submission) {
  if (const std::optional<std::string> reason = submission.reason_to_skip()) {
    throw InputError("{}: {}", display_path(submission.solution.source.path), *reason);
  }
}

std::string explain_lack_of_solutions(const Selection& selection) {
  const std::vector<SelectedPath> paths = selected_paths(selection);
  for (const SelectedPath& selected : paths) {
    if (const std::optional<fs::path> below = find_sources_below(selected.path)) {
      const std::string folder = display_path(*below);
      return fmt::format(
          "only the files that lie directly in {} are taken. To judge those in {}, run: judge test "
          "{}{}",
          display_path(selected.path), folder, shell_word(folder),
          selection.problem.empty() ? "" : " --problem " + shell_word(selection.problem));
    }
    for (const fs::path& file : list_folder(selected.path)) {
      if (const std::optional<std::string> why = why_unsupported(file))
        return fmt::format("{}: {}", display_path(file), *why);
    }
  }
  const bool is_one_place =
      paths.size() == 1 && !(selection.solutions.empty() && selection.problem.empty());
  return "there is no solution in " +
         (is_one_place ? display_path(paths[0].path) : "solution/<Problem>");
}

}  // namespace judge
