// The host of a C++ solution: a fork server that is linked into the solution's own program.
//
// It takes over in .preinit_array, before any constructor of the solution. Only the forked child
// returns from there, so the constructors run afresh in each case, confined and timed, and then
// main() makes the call. The server stays small, since a child's peak memory starts from its own.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ios>

#include "runtime/channel.h"
#include "runtime/crash.h"
#include "runtime/driver.h"
#include "runtime/stack.h"
#include "runtime/trace.h"

namespace judge::runtime {
namespace {

using protocol::Word;

int argument_count = 0;
char** argument_words = nullptr;

[[noreturn]] void die(const char* step) {
  std::perror(step);
  _exit(1);
}

pid_t fork_case() {
#if __GLIBC_PREREQ(2, 34) && !defined(JUDGE_SANITIZED)
  return _Fork();  // touches fewer pages than fork(), and there are no other threads
#else
  return fork();
#endif
}

Word microseconds(const timeval& time) {
  return static_cast<Word>(time.tv_sec * 1'000'000 + time.tv_usec);
}

protocol::Report await(pid_t child) {
  int status = 0;
  rusage usage{};
  if (TEMP_FAILURE_RETRY(wait4(child, &status, 0, &usage)) < 0) die("wait4");
  return {static_cast<Word>(status), microseconds(usage.ru_utime) + microseconds(usage.ru_stime),
          static_cast<Word>(usage.ru_maxrss), 0};
}

void enter_case(Message filter) {
  if (filter.size > 0 && protocol::install_filter(filter.bytes, filter.size) != 0) die("seccomp");
  open_arguments(receive(protocol::request_descriptor));
  close(protocol::request_descriptor);
  close(protocol::report_descriptor);
  close(protocol::lifeline_descriptor);
  const auto pid = static_cast<Word>(getpid());
  send_all(protocol::answer_descriptor, &pid, sizeof pid);
}

// Returns only in a case. The fork comes before the request, so it overlaps the judge's own work.
void serve() {
  // The standard streams are set up once here, and not again in every case.
  static const std::ios_base::Init streams;
  install_crash_handlers();
  const Message filter = receive(protocol::request_descriptor);
  for (protocol::Report report{};;) {
    send_all(protocol::report_descriptor, &report, sizeof report);
    const pid_t child = fork_case();
    if (child < 0) die("fork");
    if (child == 0) return enter_case(filter);
    report = await(child);
  }
}

// Null if it is not set. getenv does not work yet. `prefix` ends with "=".
const char* variable(char** environment, const char* prefix) {
  const size_t length = std::strlen(prefix);
  for (; *environment != nullptr; ++environment) {
    if (std::strncmp(*environment, prefix, length) == 0) return *environment + length;
  }
  return nullptr;
}

void start(int /*count*/, char** /*arguments*/, char** environment) {
  if (const char* steps = variable(environment, "JUDGE_STEPS="))
    limit_steps(std::strtoull(steps, nullptr, 10));
  // Under a debugger there is no judge to talk to: one case's message comes from a file.
  if (const char* file = variable(environment, "JUDGE_ARGUMENTS=")) {
    open_arguments(receive(open(file, O_RDONLY)));
  } else if (variable(environment, "JUDGE_ALONE=") == nullptr) {
    serve();
  }
  judge_driver::start_clock();
}

void run_batch() {
  discount_steps();  // of static constructors
  for (;; judge_driver::start_clock()) {
    judge_driver::call_solution();
    send_trace();
    if (!finish_case()) return;
  }
}

[[gnu::used, gnu::section(".preinit_array")]] auto* const before_constructors = start;

}  // namespace
}  // namespace judge::runtime

void judge_driver::run_program(void (*main)()) {
  using namespace judge::runtime;
  std::atexit(send_trace);
  std::exit(reinterpret_cast<int (*)(int, char**, char**)>(main)(argument_count, argument_words,
                                                                 environ));
}

// The first argument is the size of the stack in KB. A program gets the others as its own.
int main(int count, char** arguments) {
  judge::runtime::argument_count = count > 1 ? count - 1 : count;
  judge::runtime::argument_words = count > 1 ? arguments + 1 : arguments;
  const size_t stack_kb = count > 1 ? std::strtoul(arguments[1], nullptr, 10) : 0;
  judge::runtime::run_with_stack(stack_kb * 1024, judge::runtime::run_batch);
  judge::runtime::flush_printed();
  // As on TopCoder, nothing is destroyed.
  _exit(0);
}
