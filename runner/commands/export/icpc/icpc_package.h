// A problem as a package in the legacy ICPC format.
#pragma once

#include "judge/suite.h"

namespace judge {

struct PackageCounts {
  size_t cases = 0;
  size_t submissions = 0;
};

// Makes the folder, which must not exist. Throws an InputError for what a package cannot hold
// faithfully. After any failure, the folder is gone.
PackageCounts write_icpc_package(Judge& judge, const Package& package, const fs::path& folder,
                                 const Notify& warn, const Progress& progress);

}  // namespace judge
