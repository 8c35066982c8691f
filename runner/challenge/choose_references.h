// Which solutions a challenge trusts.
#pragma once

#include "search/references.h"

namespace judge {

// The named files, or else the problem's reference, or else the problem's other solutions. Throws
// as named_references does.
References choose_references(Judge& judge, const Submission& challenged,
                             const std::vector<fs::path>& named, const std::vector<Case>& stored);

}  // namespace judge
