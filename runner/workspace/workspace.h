// The folder that has testdata/ and solution/, and the problems in it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/submission.h"

namespace judge {

struct Workspace {
  fs::path root;

  // The nearest folder at or above `here` that has testdata/, or else `here`, where one may begin.
  static Workspace around(const fs::path& here);

  bool exists() const;

  fs::path problem_folder(const std::string& name) const { return root / "testdata" / name; }
  fs::path solution_folder(const std::string& name) const { return root / "solution" / name; }

  // The folders of testdata/ that have a problem.json.
  std::vector<fs::path> problem_folders() const;

  // The folder that --problem NAME|DIR means, which may be in the library. Throws an InputError
  // that lists the candidates.
  fs::path find_problem(const std::string& name_or_folder) const;

  // For one solution; see ProblemFinder.
  fs::path find_problem_of(const Solution& solution) const;

  // P, for a place in solution/P or testdata/P.
  std::optional<std::string> problem_around(const fs::path& here) const;

  // Reads problem.json, but no cases.
  Package open_package(const fs::path& folder) const;
};

bool is_folder(const fs::path& path);
bool is_problem_folder(const fs::path& folder);

// Absolute, and with a file name at its end.
fs::path normal_folder(const fs::path& folder);

// "Coins, Shelf and 3 more".
std::string list_problem_names(const std::vector<fs::path>& folders);

// A problem's statement.txt or statement.md, and its text or "".
std::optional<fs::path> statement_file(const fs::path& folder);
std::string read_statement(const fs::path& folder);

// The files of a folder that are in one of the languages.
std::vector<fs::path> list_sources(const fs::path& folder);

}  // namespace judge
