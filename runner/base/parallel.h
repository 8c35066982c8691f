// Running work on several threads.
#pragma once

#include <cstddef>
#include <functional>

namespace judge {

// The cores that this process may use.
size_t usable_cores();

// Runs work(0) to work(count - 1) at once and waits for them all. Rethrows the first exception.
void run_in_parallel(size_t count, const std::function<void(size_t worker)>& work);

// Runs work(0) to work(count - 1) on the usable cores, until a signal comes.
void for_each_index(size_t count, const std::function<void(size_t index)>& work);

}  // namespace judge
