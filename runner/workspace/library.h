// The problems that come with the judge. They form a workspace, to which nothing is written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workspace/problem_finder.h"

namespace judge {

// It does not exist if the program was copied without it.
const Workspace& library();

// The folder of the library's problem with this name.
std::optional<fs::path> library_problem(const std::string& name);

// The library's problems that a solution may be for. Nobody has asked for them, so a doubt counts
// against each.
struct LibraryMatches {
  explicit LibraryMatches(const Solution& solution);

  std::optional<ProblemMatch> certain;
  bool is_named_by_file = false;  // and not just by its folder or its method
  std::vector<fs::path> possible;
};

// Where a case of the problem can be saved: its own folder, or else a copy that this makes in the
// workspace, from then on the user's.
fs::path folder_to_save_in(const Package& package, const Notify& notify);

}  // namespace judge
