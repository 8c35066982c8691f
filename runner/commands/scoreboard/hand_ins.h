// Sorting out a contestant's folder: which file is for which problem. Nothing in it is trusted.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "commands/scoreboard/scoreboard.h"
#include "workspace/problem_finder.h"

namespace judge {

// The sources of one problem are in memory together, whatever a class hands in.
constexpr size_t max_hand_in_bytes = megabyte;

// Made by a tool, and seldom even seen by the contestant.
bool is_made_by_tool(const fs::path& entry);

// A file is matched among all the problems of the workspace, so that one for a problem that the
// table leaves out is never marked against another.
struct ContestProblems {
  ContestProblems(const Workspace& workspace, const std::vector<fs::path>& columns);

  std::set<fs::path> in_table;
  ProblemFinder finder;
  std::map<fs::path, Problem> readable;  // of those in the table
  std::map<fs::path, std::string>
      unreadable;  // those of the table with a bad problem.json, and why
};

struct HandIns {
  std::map<fs::path, std::vector<fs::path>> files;  // by the problem's folder
  std::vector<UnusedFile> unused;                   // with paths below the contestant's folder
  std::map<fs::path, std::string> hints;            // for a file whose class is nearly right
};

// Looks through all of `folder`, but follows no link out of it.
HandIns sort_hand_ins(const fs::path& folder, ContestProblems& problems);

}  // namespace judge
