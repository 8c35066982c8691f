// A started program that runs one solution on case after case, each from a fresh state.
//
// Most hosts fork for each case, so that a case costs no exec. A resident host runs cases in its
// own process, and is replaced whenever it cannot vouch for its state. runtime/protocol.h defines
// what passes between the judge and either kind.
#pragma once

#include <chrono>
#include <memory>
#include <stop_token>
#include <string_view>
#include <vector>

#include "process/command.h"
#include "process/confinement.h"
#include "process/outcome.h"

namespace judge {

struct HostCommand {
  Command command;
  std::vector<fs::path> readable;  // besides the system's libraries
  std::vector<fs::path> listable;  // folders in which it may see the names, and no more
  bool is_resident = false;
  // The solution is linked into the host, so its code may run outside a case, as an IFUNC resolver
  // does. Each case is then also charged what the judge sees the host and all its processes use.
  bool may_start_in_solution = false;
  int64_t stack_kb = 0;
  int64_t max_resident_kb = 0;  // a case is stopped above this
  // Above this a case gets overtime, as the runtime is slow to find that it is out of memory.
  int64_t overtime_resident_kb = INT64_MAX;
  bool limits_address_space = true;
  bool needs_socket_pair = false;
  bool sends_traces = false;  // which soon fill a pipe
  int input = -1;             // files for a program's standard input and output
  int output = -1;
};

// When a case is stopped.
struct Deadlines {
  std::chrono::duration<double> cpu;
  std::chrono::duration<double> wall;  // not counting the time spent waiting for a core
};

class Host {
 public:
  virtual ~Host() = default;

  // Runs one case, given its arguments in wire form.
  virtual Outcome run(std::string_view arguments, const Deadlines& deadlines) = 0;

  // Whether it can run another case.
  virtual bool is_usable() const = 0;

  // Whether that case would run in a process that an earlier one has used.
  virtual bool is_warm() const = 0;
};

// A host's own start is charged to no case. Throws a JudgeError.
std::unique_ptr<Host> start_host(const HostCommand& command, const Protections& protections,
                                 std::stop_token stop = {});

}  // namespace judge
