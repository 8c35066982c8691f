// C++ solutions.
#pragma once

#include "language/language.h"

namespace judge {

const Language& cpp_language();

}  // namespace judge
