#include "commands/show/problem_sheet.h"

#include "formats/json/case_file.h"

namespace judge {

ProblemSheet read_sheet(const Workspace& workspace, const std::string& name_or_folder) {
  const fs::path folder = workspace.find_problem(name_or_folder);
  ProblemSheet sheet{workspace.open_package(folder), read_statement(folder)};
  for (const Case& test : load_cases(folder, sheet.package.problem.signature)) {
    if (sheet.sets.empty() || sheet.sets.back().first != test.set)
      sheet.sets.emplace_back(test.set, 0);
    ++sheet.sets.back().second;
  }
  sheet.solutions = list_sources(sheet.package.solution_folder);
  return sheet;
}

}  // namespace judge
