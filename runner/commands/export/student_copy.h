// A problem as it is handed to students.
#pragma once

#include <map>
#include <string>

#include "workspace/workspace.h"

namespace judge {

// Files with their contents, by their paths within a workspace.
using ExportedFiles = std::map<fs::path, std::string>;

// The statement, the examples, what judges them, and a starter in each language. Throws an
// InputError if the checker needs a file that students must not get.
ExportedFiles student_copy(const Package& package);

}  // namespace judge
