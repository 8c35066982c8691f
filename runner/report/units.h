// Times and sizes as people read them.
#pragma once

#include <cstdint>
#include <string>

#include "problem/problem.h"

namespace judge {

// "12 µs", "0.3 ms", "41 ms", "1.25 s".
std::string format_time(Seconds time);

// "12 KB", "1.4 MB", "256 MB".
std::string format_memory(int64_t memory_kb);

}  // namespace judge
