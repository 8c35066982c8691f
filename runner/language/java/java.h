// Java solutions. One warm JVM runs case after case, each in a class loader of its own.
#pragma once

#include "language/language.h"

namespace judge {

const Language& java_language();

}  // namespace judge
