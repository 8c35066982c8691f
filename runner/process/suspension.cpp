#include "process/suspension.h"

#include <unistd.h>

#include <csignal>
#include <thread>

#include "process/usage.h"

namespace judge {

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
