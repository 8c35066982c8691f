// What the library knows of a problem that is being imported, and its English does not tell.
#pragma once

#include <vector>

#include "commands/import/imported_problem.h"

namespace judge {

// Gives it the checker and the constraints of the library's problem with the same name and
// signature, if there is one. Constraints that an example breaks are of another edition, and are
// not taken.
void take_library_facts(ImportedProblem& imported);

// Copies the checker, the validator and the generator that `problem` has from the library into its
// folder, unless they are there. Returns the new files.
std::vector<fs::path> copy_library_classes(const Problem& problem, const fs::path& folder);

}  // namespace judge
