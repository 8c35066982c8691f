// What `judge test` and `judge compare` share: choosing cases, writing reports, the exit code.
#pragma once

#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "judge/comparison.h"
#include "workspace/selection.h"

namespace judge {

struct SuiteFlags {
  JudgeFlags judging;
  Selection selection;
  bool runs_all = false;
  std::string json;
  std::string junit;
  std::string html;

  // Declares its flags after any that `flags` has already, and parses the words.
  void parse(Flags& flags, const Words& words, Console& console);

  void write_reports(const std::vector<SolutionResult>& results,
                     const Comparison* comparison) const;
};

// Shows the input errors, and returns the exit code of the whole run.
ExitCode conclude_suite(const Selected& selected, const std::vector<SolutionResult>& results,
                        Console& console);

}  // namespace judge
