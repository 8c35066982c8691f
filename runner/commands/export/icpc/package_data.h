// The folder data/ of a package.
#pragma once

#include <vector>

#include "judge/submission.h"

namespace judge {

// Returns the cases as they now lie in files, in the format's order. The set of each is its folder
// within data/.
std::vector<Case> write_package_data(const Package& package, const fs::path& data,
                                     const Notify& warn);

}  // namespace judge
