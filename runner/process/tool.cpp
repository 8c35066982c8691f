#include "process/tool.h"

#include <poll.h>
#include <sys/wait.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "process/child.h"
#include "process/pipe.h"
#include "process/stopwatch.h"
#include "process/syscall_filter.h"
#include "process/timeouts.h"
#include "process/usage.h"

namespace judge {
namespace {

constexpr rlim_t tool_memory_mb = 2048;
constexpr rlim_t tool_file_mb = 1024;

// A compiler lives for a moment and allocates much. With a heap that grows in large steps, of huge
// pages, g++ takes a tenth less time.
constexpr const char* quick_heap =
    "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216:"
    "glibc.malloc.tcache_count=1000";

Launch tool_launch(const Tool& tool, const Protections& protections, const Descriptor& output) {
  Launch launch;
  // The C locale, because we read the messages. ccache would write outside the folder. A JVM
  // takes options from the shell, which may clash with ours.
  std::vector<std::string> changes = {"LC_ALL=C.UTF-8",
                                      "LANGUAGE=",
                                      "CCACHE_DISABLE=1",
                                      "JAVA_TOOL_OPTIONS=",
                                      "_JAVA_OPTIONS=",
                                      "JDK_JAVA_OPTIONS=",
                                      "JDK_JAVAC_OPTIONS=",
                                      "CLASSPATH=",
                                      "TMPDIR=" + tool.folder.string(),
                                      quick_heap};
  changes.insert(changes.end(), tool.environment.begin(), tool.environment.end());
  launch.command = {tool.arguments, environment_with(changes)};
  launch.descriptors = {output.number(), output.number()};
  launch.limits = {{RLIMIT_FSIZE, tool_file_mb * megabyte}};
  if (tool.limits_address_space) launch.limits.push_back({RLIMIT_AS, tool_memory_mb * megabyte});
  launch.landlock_ruleset = allow_only_writing(protections, tool.folder, tool.readable);
  launch.input = tool.input;
  // Before Landlock 3, the filters would keep it from writing even to its folder.
  if (tool.is_untrusted && protections.landlock_version >= 3)
    launch.seccomp_filters = {host_filter(protections, false),
                              case_filter(protections, /*may_exec=*/true)};
  return launch;
}

// Follows the CPU time of a tool's processes. Wall time would depend on the machine's load.
class ToolClock {
 public:
  explicit ToolClock(pid_t group) : group_(group) {}

  std::string broken_limit() {
    const Duration now = stopwatch_.elapsed();
    if (now < last_look_ + timeouts::tool_poll) return "";
    last_look_ = now;
    const Duration cpu = group_cpu_time(group_);
    if (cpu != std::exchange(last_cpu_, cpu)) last_progress_ = now;
    if (cpu > timeouts::tool_cpu)
      return fmt::format("took more than {} s", timeouts::tool_cpu.count());
    if (now - last_progress_ < timeouts::tool_idle) return "";
    return fmt::format("was stuck for {} s", timeouts::tool_idle.count());
  }

 private:
  using Duration = std::chrono::duration<double>;

  pid_t group_;
  Stopwatch stopwatch_;
  Duration last_look_{};
  Duration last_progress_{};
  Duration last_cpu_{};
};

// A line of the tool's own that has one of the phrases. Indented lines quote the user's source.
std::string_view complaint(std::string_view output,
                           std::initializer_list<std::string_view> phrases) {
  for (const std::string_view line : split_lines(output)) {
    for (const std::string_view phrase : phrases) {
      if (!line.starts_with(' ') && contains(line, phrase)) return line;
    }
  }
  return {};
}

// A limit that the judge inherited, and that is lower than ours, is no fault of the source.
void blame_lower_ulimit(const Tool& tool, const ResourceLimit& ours, std::string_view flag) {
  rlimit inherited{};
  if (getrlimit(ours.resource, &inherited) != 0 || inherited.rlim_max >= ours.max) return;
  throw JudgeError("{} could not work within `ulimit {}`; raise it", tool.arguments[0], flag);
}

void explain_tool_failure(const Tool& tool, int status, ToolResult& result) {
  const std::string_view trouble = complaint(
      result.output, {"No space left on device", "Disk quota exceeded", "cannot execute '",
                      "Read-only file system", "Killed signal terminated program",
                      "vfork: Resource temporarily unavailable"});
  if (!trouble.empty()) throw JudgeError("{} could not work: {}", tool.arguments[0], trouble);
  if (!complaint(result.output, {"out of memory", "memory exhausted", "OutOfMemoryError"})
           .empty()) {
    blame_lower_ulimit(tool, {RLIMIT_AS, tool_memory_mb * megabyte}, "-v");
    result.broken_limit = fmt::format("needed more than {} MB of memory", tool_memory_mb);
  } else if (!complaint(result.output, {"File size limit exceeded"}).empty()) {
    blame_lower_ulimit(tool, {RLIMIT_FSIZE, tool_file_mb * megabyte}, "-f");
    result.broken_limit = fmt::format("wrote a file of more than {} MB", tool_file_mb);
  } else if (WIFSIGNALED(status)) {
    throw JudgeError("{} ended with {}", tool.arguments[0], describe_status(status));
  }
}

}  // namespace

ToolResult run_tool(const Tool& tool, const Protections& protections, const std::stop_token& stop) {
  Pipe output;
  make_nonblocking(output.reader);
  Child child(tool_launch(tool, protections, output.writer));
  output.writer.close();

  ToolResult result;
  ToolClock clock(child.pid());
  for (bool exited = false; !exited && result.broken_limit.empty();) {
    throw_if_interrupted(stop);
    pollfd readable{output.reader.number(), POLLIN, 0};
    const std::chrono::nanoseconds wait =
        output.reader ? timeouts::tool_output : timeouts::tool_exit;
    const timespec timeout{0, wait.count()};
    ppoll(&readable, 1, &timeout, nullptr);
    exited = child.has_exited();
    drain(output.reader, [&](std::string_view bytes) {
      if (result.output.size() < tool.max_output_bytes) result.output += bytes;
    });
    if (!tool.is_resident) result.broken_limit = clock.broken_limit();
  }
  const int status = child.finish();
  result.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  result.succeeded = status == 0 && result.broken_limit.empty();
  if (!result.succeeded && result.broken_limit.empty() && !tool.is_untrusted)
    explain_tool_failure(tool, status, result);
  return result;
}

}  // namespace judge
