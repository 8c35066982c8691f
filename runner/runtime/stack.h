// The stacks on which a C++ solution runs.
#pragma once

#include <cstddef>

namespace judge::runtime {

// Runs `work` with this much stack, even where `ulimit -s` allows the process less.
void run_with_stack(size_t bytes, void (*work)());

}  // namespace judge::runtime
