// The work of `judge scoreboard`: judging what each contestant handed in.
#pragma once

#include <string>
#include <vector>

#include "cli/suite_flags.h"
#include "commands/scoreboard/scoreboard.h"

namespace judge {

struct Contest {
  Workspace workspace;
  fs::path folder;                    // absolute; it has the hand-ins, or is an archive of them
  std::vector<std::string> problems;  // names or folders; if none, all of the workspace
  std::function<void(size_t done, size_t total, std::string_view what)> progressed;
  fs::path feedback;  // absolute; if it lies among the hand-ins, it is no contestant
};

// What was wrong with the problems or with the judge, never with a submission, goes to `faults`.
// Throws an InputError if there is no contestant or no problem. After a signal, what had not been
// judged is skipped.
Scoreboard judge_contest(const Contest& contest, Settings settings, const Notify& notify,
                         SuiteConclusion& faults);

}  // namespace judge
