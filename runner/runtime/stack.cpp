#include "runtime/stack.h"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>

#include <csignal>

#include "runtime/crash.h"

namespace judge::runtime {

void run_with_stack(size_t bytes, void (*work)()) {
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= bytes) return work();
  constexpr size_t guard = size_t{1} << 30;  // wide, so that a huge frame cannot leap over it
  void* mapped =
      mmap(nullptr, guard + bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) return work();
  char* bottom = static_cast<char*>(mapped) + guard;
  mprotect(bottom, bytes, PROT_READ | PROT_WRITE);
  ucontext_t back;
  ucontext_t there;
  getcontext(&there);
  there.uc_stack = {bottom, 0, bytes};
  there.uc_link = &back;
  makecontext(&there, work, 0);
  watch_stack(bottom + bytes);
  swapcontext(&back, &there);
}

#ifndef JUDGE_SANITIZED
// The linker sends the program's calls of pthread_create here, so that an overflow is told in a
// solution's own threads too.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" decltype(pthread_create) __real_pthread_create;

extern "C" int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                                     void* (*routine)(void*), void* argument) {
  struct Start {
    void* (*routine)(void*);
    void* argument;
  };
  const auto watched = [](void* pointer) {
    const Start start = *static_cast<Start*>(pointer);
    delete static_cast<Start*>(pointer);
    char spare_stack[1 << 15];
    const stack_t spare{spare_stack, 0, sizeof spare_stack};
    sigaltstack(&spare, nullptr);
    watch_stack(spare_stack);
    return start.routine(start.argument);
  };
  return __real_pthread_create(thread, attributes, watched, new Start{routine, argument});
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif

}  // namespace judge::runtime
