// Python 3 solutions. A warm interpreter forks for each case.
#pragma once

#include "language/language.h"

namespace judge {

const Language& python_language();

}  // namespace judge
