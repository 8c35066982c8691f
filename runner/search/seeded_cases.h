// The cases of a problem's seeded sets. They are made on first use, and kept in the cache.
#pragma once

#include <string_view>
#include <vector>

#include "judge/judge.h"

namespace judge {

// In the order of the sets. They are valid. Sets that can have no name that starts with `prefix`
// are left out. Throws an InputError if a set has no input, and a JudgeError if the reference, the
// validator or a generator fails.
std::vector<Case> seeded_cases(Judge& judge, const Package& package, std::string_view prefix = "");

}  // namespace judge
