#include "process/child.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>

#include "base/error.h"
#include "process/confinement.h"
#include "process/pipe.h"
#include "process/usage.h"
#include "runtime/protocol.h"

namespace judge {
namespace {

struct StartFailure {
  const char* step;  // a literal, which has the same address on both sides of the fork
  int error;
};

// The child's way from fork to exec. Other threads may have held locks at the fork, so nothing
// here allocates.
class Startup {
 public:
  Startup(Launch& launch, int failure_pipe)
      : launch_(launch),
        failure_pipe_(failure_pipe),
        arguments_(to_exec_array(launch.command.arguments)),
        environment_(to_exec_array(launch.command.environment)) {}

  [[noreturn]] void run() {
    reset_signals();
    check(setpgid(0, 0), "making a process group");
    tie_lifeline(launch_.descriptors.back());
    volunteer_for_oom_killer();
    if (!launch_.allows_huge_pages) prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    // A program may look for an input.txt of its author's, which it could not open.
    if (launch_.input >= 0) check(chdir("/"), "leaving the current folder");
    confine_files();
    arrange_descriptors();
    for (const ResourceLimit& limit : launch_.limits) set_limit(limit);
    // 1, unlike 0, also stops a core dump that is piped to a crash reporter.
    set_limit({RLIMIT_CORE, 1});
    for (std::string& filter : launch_.seccomp_filters) install(filter);
    execve(arguments_[0], arguments_.data(), environment_.data());
    fail("executing it");
  }

 private:
  [[noreturn]] void fail(const char* step) const {
    const StartFailure failure{step, errno};
    write_all(failure_pipe_, {reinterpret_cast<const char*>(&failure), sizeof failure});
    _exit(127);
  }

  int check(long result, const char* step) const {
    if (result < 0) fail(step);
    return static_cast<int>(result);
  }

  static void reset_signals() {
    for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
  }

  void tie_lifeline(int lifeline) const {
    check(fcntl(lifeline, F_SETOWN, -getpid()), "tying it to the judge");
    check(fcntl(lifeline, F_SETSIG, SIGKILL), "tying it to the judge");
    check(fcntl(lifeline, F_SETFL, O_ASYNC), "tying it to the judge");
  }

  static void volunteer_for_oom_killer() {
    const Descriptor score(open("/proc/self/oom_score_adj", O_WRONLY));
    if (score) write_all(score.number(), "1000");
  }

  void confine_files() const {
    check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "giving up privileges");
    if (!launch_.landlock_ruleset) return;
    check(enforce(launch_.landlock_ruleset), "applying Landlock");
  }

  // Each is first moved out of the way, as its number may be the target of another.
  void arrange_descriptors() {
    constexpr const char* step = "passing descriptors";
    const int count = static_cast<int>(launch_.descriptors.size());
    failure_pipe_ = check(fcntl(failure_pipe_, F_DUPFD_CLOEXEC, count), step);
    for (int& number : launch_.descriptors) number = check(fcntl(number, F_DUPFD, count), step);
    for (int target = 0; target < count; ++target) {
      check(dup2(launch_.descriptors[static_cast<size_t>(target)], target), step);
    }
    // What the judge itself inherited must not reach a solution.
    if (syscall(SYS_close_range, count, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;
    for (int number = count; number < 4096; ++number) fcntl(number, F_SETFD, FD_CLOEXEC);
  }

  // One above the hard limit is tried first: root may raise it, and others get what there is.
  void set_limit(const ResourceLimit& limit) const {
    rlimit values{limit.max, limit.max};
    if (setrlimit(limit.resource, &values) == 0) return;
    getrlimit(limit.resource, &values);
    values.rlim_cur = values.rlim_max;
    check(setrlimit(limit.resource, &values), "setting a limit");
  }

  void install(std::string& filter) const {
    if (filter.empty()) return;
    check(protocol::install_filter(filter.data(), filter.size()), "applying seccomp");
  }

  Launch& launch_;
  int failure_pipe_;
  std::vector<char*> arguments_;
  std::vector<char*> environment_;
};

}  // namespace

Child::Child(Launch launch) {
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  Pipe lifeline;
  Pipe failures;
  launch.descriptors.insert(launch.descriptors.begin(),
                            launch.input >= 0 ? launch.input : nothing.number());
  launch.descriptors.push_back(lifeline.reader.number());
  Startup startup(launch, failures.writer.number());

  // Orphaned grandchildren then come to us, so that finish() can wait for them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_ = fork();
  if (pid_ == 0) startup.run();
  if (pid_ < 0) throw JudgeError("cannot start a process: {}", last_system_error());
  lifeline_ = std::move(lifeline.writer);
  failures.writer.close();

  StartFailure failure{};
  if (TEMP_FAILURE_RETRY(read(failures.reader.number(), &failure, sizeof failure)) > 0) {
    finish();
    errno = failure.error;
    const std::string cause = last_system_error();
    throw JudgeError("cannot start {}: {} failed: {}", launch.command.arguments[0], failure.step,
                     cause);
  }
}

bool Child::has_exited() const {
  siginfo_t info{};
  return status_ ||
         waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

int Child::finish() {
  if (status_) return *status_;
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // in case it has left its group
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(pid_, &status, 0));
  while (TEMP_FAILURE_RETRY(waitpid(-pid_, nullptr, 0)) > 0) continue;
  status_ = status;
  return status;
}

std::string describe_status(int status) {
  if (WIFEXITED(status)) return fmt::format("exit code {}", WEXITSTATUS(status));
  const char* name = sigabbrev_np(WTERMSIG(status));
  return name ? fmt::format("signal SIG{}", name) : fmt::format("signal {}", WTERMSIG(status));
}

void suspend_children_with_us() {
  sigset_t ctrl_z;
  sigemptyset(&ctrl_z);
  sigaddset(&ctrl_z, SIGTSTP);
  pthread_sigmask(SIG_BLOCK, &ctrl_z, nullptr);
  std::thread([ctrl_z] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    for (int number = 0; sigwait(&ctrl_z, &number) == 0;) {
      const std::vector<pid_t> children = children_of(getpid());
      for (const pid_t child : children) kill(-child, SIGSTOP);
      raise(SIGSTOP);
      for (const pid_t child : children) kill(-child, SIGCONT);
    }
  }).detach();
}

}  // namespace judge
