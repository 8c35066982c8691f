// Running a compiler or a linker, within limits.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/file.h"
#include "process/confinement.h"

namespace judge {

struct Tool {
  std::vector<std::string> arguments;
  fs::path folder;  // the only place where it may write
  // False for a runtime that reserves far more than it uses, and limits its own heap.
  bool limits_address_space = true;
  // If there is a list, it may read only that, its folder, and the system's programs, headers and
  // libraries. A link is judged by where it leads.
  std::optional<std::vector<fs::path>> readable;
  std::vector<std::string> environment;  // NAME=value, in place of the judge's own
  size_t max_output_bytes = megabyte;    // what follows is dropped
  bool is_resident = false;              // so that its time has no limit
  int input = -1;                        // its standard input, if it has one
  bool is_untrusted = false;             // so that it gets a solution's filters too
};

struct ToolResult {
  bool succeeded = false;
  std::string output;
  std::string broken_limit;  // "took more than 20 s", or empty
  int exit_code = 0;
};

// Throws a JudgeError if the tool fails for the machine's reasons, such as a full disk.
ToolResult run_tool(const Tool& tool, const Protections& protections,
                    const std::stop_token& stop = {});

}  // namespace judge
