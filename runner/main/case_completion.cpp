#include <set>

#include "base/encoding.h"
#include "base/error.h"
#include "formats/json/case_file.h"
#include "main/completion.h"

namespace judge {
namespace {

// All of the workspace, if nothing tells.
std::vector<fs::path> problems_meant(const Workspace& workspace, const Words& arguments) {
  constexpr std::string_view joined = "--problem=";
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].starts_with(joined))
      return {workspace.find_problem(arguments[i].substr(joined.size()))};
    if (i > 0 && arguments[i - 1] == "--problem") return {workspace.find_problem(arguments[i])};
  }
  for (const std::string& word : arguments) {
    std::error_code ignored;
    if (!fs::exists(word, ignored)) continue;
    if (language_of(word) != nullptr)
      return {workspace.find_problem_of(Solution::read_undeclared(word))};
    if (const auto name = workspace.problem_around(word)) return {workspace.problem_folder(*name)};
  }
  if (const auto name = workspace.problem_around(".")) return {workspace.problem_folder(*name)};
  return workspace.problem_folders();
}

Words names_in(const Workspace& workspace, const fs::path& problem, const std::string& prefix) {
  Words names;
  if (prefix.find('/') == std::string::npos) {
    for (const fs::path& file : list_case_files(problem))
      names.push_back(file.stem().native() + "/");
  }
  try {
    const Package package = workspace.open_package(problem);
    for (const SeededSet& set : package.problem.seeded_sets) names.push_back(set.name + "/");
    if (prefix.find('/') == std::string::npos) return names;
    for (const Case& test : load_cases(problem, package.problem.signature, prefix))
      names.push_back(test.name());
  } catch (const InputError&) {
    // The command itself will say what is wrong with it.
  }
  return names;
}

}  // namespace

std::string case_completions(const std::string& prefix, const Words& arguments) {
  const Workspace workspace = Workspace::around(".");
  std::set<std::string> seen;
  std::string lines;
  for (const fs::path& problem : problems_meant(workspace, arguments)) {
    for (const std::string& name : names_in(workspace, problem, prefix)) {
      if (name.starts_with(prefix) && name == one_line(name) && seen.insert(name).second)
        lines += name + "\n";
    }
  }
  return lines;
}

}  // namespace judge
