// A started program and all its descendants, none of which outlives its owner or the judge.
//
// The child leads a process group. It holds one end of a pipe, the lifeline, which is set to send
// SIGKILL to that group when the other end closes. Only the judge has the other end, so the kernel
// ends the group even if the judge is killed outright. PR_SET_PDEATHSIG would miss grandchildren,
// such as the programs that g++ starts.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "process/command.h"

namespace judge {

struct ResourceLimit {
  decltype(RLIMIT_AS) resource;
  rlim_t max;
};

struct Launch {
  Command command;
  std::vector<int> descriptors;  // become 1, 2, and so on, then the lifeline
  std::vector<ResourceLimit> limits;
  Descriptor landlock_ruleset;
  std::vector<std::string> seccomp_filters;
  bool allows_huge_pages = true;
  int input = -1;  // becomes 0; /dev/null if it is none
};

class Child {
 public:
  // Throws a JudgeError if any step up to the exec fails.
  explicit Child(Launch launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { finish(); }

  pid_t pid() const { return pid_; }
  bool has_exited() const;

  // Kills what is left of the group, waits for all of it, and returns the child's wait status.
  int finish();

 private:
  pid_t pid_ = 0;
  Descriptor lifeline_;
  std::optional<int> status_;
};

// "exit code 1", "signal SIGKILL".
std::string describe_status(int status);

// From now on, stopping the judge with Ctrl-Z stops its children too. They have process groups of
// their own, so they would otherwise run on with nobody to watch their limits. Call it before any
// thread starts.
void suspend_children_with_us();

}  // namespace judge
