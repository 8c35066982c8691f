// The folder submissions/ of a package.
#pragma once

#include <memory>

#include "judge/suite.h"

namespace judge {

// Makes a program of each solution of `original`, and judges it on `exported`. One that does not
// get its declared verdict there is left out, with a warning. Returns how many it filed. Throws an
// InputError if none is accepted.
size_t write_package_submissions(Judge& judge, const Package& original,
                                 const std::shared_ptr<const Package>& exported, const Notify& warn,
                                 const Progress& progress);

}  // namespace judge
