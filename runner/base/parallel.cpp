#include "base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/file.h"
#include "base/interrupt.h"

namespace judge {

size_t usable_cores() {
  cpu_set_t allowed;
  size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? static_cast<size_t>(CPU_COUNT(&allowed))
                     : std::thread::hardware_concurrency();
  // A container may see every core of its host, and have the time of only a few.
  const std::string share = try_read_file("/sys/fs/cgroup/cpu.max").value_or("");
  size_t quota = 0;
  size_t period = 0;
  if (std::sscanf(share.c_str(), "%zu %zu", &quota, &period) == 2 && period > 0) {
    cores = std::min(cores, (quota + period - 1) / period);
  }
  return std::max<size_t>(cores, 1);
}

void run_in_parallel(size_t count, const std::function<void(size_t worker)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](size_t worker) {
    try {
      work(worker);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (size_t worker = 1; worker < count; ++worker) threads.emplace_back(guarded, worker);
    if (count > 0) guarded(0);
  }
  if (failure) std::rethrow_exception(failure);
}

void for_each_index(size_t count, const std::function<void(size_t index)>& work) {
  std::atomic<size_t> next = 0;
  run_in_parallel(std::min(usable_cores(), count), [&](size_t /*worker*/) {
    for (size_t index = next++; index < count; index = next++) {
      throw_if_interrupted();
      work(index);
    }
  });
}

}  // namespace judge
