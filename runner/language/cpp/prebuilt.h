// What every C++ build shares, each made once for a compiler and kept in the cache.
#pragma once

#include <string_view>

#include "language/cpp/compiler.h"

namespace judge {

// The sources of runner/runtime/, for the key of whatever links them.
Arguments runtime_sources();

// An entry with runtime.o.
Cache::Entry prebuilt_runtime(const Compiler& compiler);

// Whether a word stands anywhere in the standard headers.
bool is_library_name(std::string_view name, const Compiler& compiler);

}  // namespace judge
