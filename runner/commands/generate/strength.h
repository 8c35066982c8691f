// How well a problem's cases tell wrong solutions from right ones, and making them better at it.
#pragma once

#include <string>
#include <vector>

#include "challenge/reached_lines.h"
#include "commands/generate/generate.h"

namespace judge {

// A solution that declares a failure.
struct WrongSolution {
  fs::path file;
  Verdict verdict = Verdict::Accepted;  // on all the cases, in the end
  bool is_as_declared = false;
  std::vector<std::string> broken_by;  // the names of the cases that it fails
  bool has_run_all = true;             // or else it broke the limits too often
  std::string added;                   // the case that an attack on it added
  std::string obstacle;                // why an attack added none

  bool survives() const { return verdict == Verdict::Accepted || verdict == Verdict::Unsure; }
  bool is_broken() const { return !broken_by.empty(); }
};

struct Strength {
  std::vector<WrongSolution> wrong;
  ReachedLines lines;  // of the reference, if there is no wrong solution
};

// Challenges each solution that declares a failure and passes, and adds what breaks it to the set.
Strength strengthen(Judge& judge, Package package, const GenerateRequest& request,
                    const GenerateResult& made, const Notify& warn);

}  // namespace judge
