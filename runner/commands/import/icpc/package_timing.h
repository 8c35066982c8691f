// The time limit of a package that gives none.
#pragma once

#include "commands/import/icpc/package_programs.h"
#include "commands/import/import.h"

namespace judge {

// Runs the submissions that bound the limit, which lie in the package's solution folder. Sets the
// limit, and makes the fastest accepted one the reference.
void derive_time_limit(Package& package, const std::vector<PackageSubmission>& submissions,
                       const PackageSettings& settings, Judge& judge, ImportItem& item);

}  // namespace judge
