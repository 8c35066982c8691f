#include "workspace/workspace.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/json/problem_file.h"
#include "formats/json/text_cases.h"
#include "workspace/library.h"

namespace judge {
namespace {

constexpr size_t max_candidates_shown = 20;
constexpr size_t max_statement_bytes = 16 * megabyte;

}  // namespace

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_problem_folder(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(folder / "problem.json", ignored) || has_only_tests(folder);
}

std::string list_problem_names(const std::vector<fs::path>& folders) {
  std::vector<std::string> names;
  for (const fs::path& folder : folders) {
    if (names.size() == max_candidates_shown) {
      return fmt::format("{} and {} more", join(names, ", "),
                         with_commas(folders.size() - names.size()));
    }
    names.push_back(folder.filename());
  }
  return names.empty() ? "none" : join(names, ", ");
}

fs::path normal_folder(const fs::path& folder) {
  return (fs::absolute(folder) / "").lexically_normal().parent_path();
}

Workspace Workspace::around(const fs::path& here) {
  for (Workspace found{normal_folder(here)};; found.root = found.root.parent_path()) {
    if (found.exists()) return found;
    if (found.root == found.root.parent_path()) return {normal_folder(here)};
  }
}

bool Workspace::exists() const {
  return is_folder(root / "testdata");
}

std::vector<fs::path> Workspace::problem_folders() const {
  std::vector<fs::path> folders = list_folder(root / "testdata");
  std::erase_if(folders, [](const fs::path& folder) { return !is_problem_folder(folder); });
  return folders;
}

fs::path Workspace::find_problem(const std::string& name_or_folder) const {
  if (!contains(name_or_folder, "/") && is_problem_folder(problem_folder(name_or_folder))) {
    return normal_folder(problem_folder(name_or_folder));
  }
  if (is_problem_folder(name_or_folder)) return normal_folder(name_or_folder);
  if (const std::optional<fs::path> folder = library_problem(name_or_folder)) return *folder;
  throw InputError(
      "--problem {}: no such problem, here or in `judge list --library`, and no folder with a "
      "problem.json. The problems are: {}",
      name_or_folder, list_problem_names(problem_folders()));
}

fs::path Workspace::find_problem_of(const Solution& solution) const {
  return ProblemFinder(*this).find(solution);
}

std::optional<std::string> Workspace::problem_around(const fs::path& here) const {
  const fs::path inside = normal_folder(here).lexically_relative(root);
  auto part = inside.begin();
  if (part == inside.end() || (*part != "solution" && *part != "testdata") ||
      ++part == inside.end())
    return std::nullopt;
  return is_problem_folder(problem_folder(*part)) ? std::optional(part->string()) : std::nullopt;
}

Package Workspace::open_package(const fs::path& folder) const {
  const std::string name = folder.filename();
  const bool is_in_testdata = folder.parent_path().filename() == "testdata";
  const Workspace workspace = is_in_testdata ? Workspace{folder.parent_path().parent_path()}
                              : exists()     ? *this
                                             : Workspace{folder};
  const fs::path solutions = workspace.solution_folder(name);
  // A problem that lies by itself may keep its solutions beside it.
  const bool keeps_them_beside = !is_in_testdata && !fs::exists(solutions);
  return {name, folder, keeps_them_beside ? folder : solutions, load_problem(folder), {}};
}

std::optional<fs::path> statement_file(const fs::path& folder) {
  for (const char* name : {"statement.txt", "statement.md"}) {
    if (fs::exists(folder / name)) return folder / name;
  }
  return std::nullopt;
}

std::string read_statement(const fs::path& folder) {
  const std::optional<fs::path> file = statement_file(folder);
  return file ? Document::read(*file, max_statement_bytes).text : "";
}

std::vector<fs::path> list_sources(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder);
  std::erase_if(
      files, [](const fs::path& file) { return language_of(file) == nullptr || is_folder(file); });
  return files;
}

}  // namespace judge
