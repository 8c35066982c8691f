#include "process/host_process.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "base/error.h"
#include "base/interrupt.h"
#include "process/pipe.h"
#include "process/stopwatch.h"
#include "process/syscall_filter.h"
#include "process/timeouts.h"
#include "process/usage.h"

namespace judge {
namespace {

std::vector<ResourceLimit> host_limits(const HostCommand& command) {
  const auto stack_bytes = static_cast<rlim_t>(command.stack_kb) * 1024;
  std::vector<ResourceLimit> limits = {{RLIMIT_STACK, stack_bytes}, {RLIMIT_NOFILE, 256}};
  // Loose, as large untouched arrays are normal. Each thread reserves a stack, so this also
  // bounds their number.
  if (command.limits_address_space) {
    limits.push_back({RLIMIT_AS, (rlim_t{16} << 30) + 256 * stack_bytes});
  }
  if (command.output >= 0) limits.push_back({RLIMIT_FSIZE, streamed_output_limit_bytes + 1});
  return limits;
}

}  // namespace

HostProcess::HostProcess(HostCommand command, const Protections& protections,
                         const std::string& further_filter, std::stop_token stop)
    : command_(std::move(command)), stop_(std::move(stop)) {
  Pipe printed;
  Pipe answers;
  Pipe requests;
  Pipe reports;
  if (command_.sends_traces) answers.widen();
  child_.emplace(Launch{
      .command = command_.command,
      .descriptors = {command_.output >= 0 ? command_.output : printed.writer.number(),
                      printed.writer.number(), answers.writer.number(), requests.reader.number(),
                      reports.writer.number()},
      .limits = host_limits(command_),
      .landlock_ruleset = allow_only_reading(protections, command_.readable, command_.listable),
      .seccomp_filters = {host_filter(protections, command_.needs_socket_pair), further_filter},
      // Touching one byte of a huge page would cost a solution 2 MB.
      .allows_huge_pages = false,
      .input = command_.input,
  });
  printed_ = std::move(printed.reader);
  answers_ = std::move(answers.reader);
  requests_ = std::move(requests.writer);
  reports_ = std::move(reports.reader);
  for (const Descriptor* end : {&printed_, &answers_, &requests_, &reports_})
    make_nonblocking(*end);
}

std::optional<Outcome> HostProcess::greet(std::string_view filter, LimitMonitor* monitor) {
  usable_ = false;
  send(filter);
  Transcript startup;
  Stopwatch stopwatch;
  while (!exchange(startup, /*watches_output=*/true)) {
    if (monitor == nullptr && stopwatch.elapsed() > timeouts::host_start) break;
    const Outcome::Stop stop = monitor ? monitor->look(pid(), startup) : Outcome::Stop::None;
    if (stop == Outcome::Stop::None) continue;
    child_->finish();
    return Outcome{.stopped_for = stop};
  }
  collect(startup);
  if (!report_ && monitor != nullptr) {
    Outcome crash;
    startup.conclude(child_->finish(), crash);
    // When the loader, a sanitizer or the host gives up, it says why and exits.
    if (crash.signal != 0 || crash.log.empty()) return crash;
  }
  if (!report_) give_up(startup, "while starting");
  usable_ = true;
  return std::nullopt;
}

Outcome HostProcess::run_case(std::string_view arguments, LimitMonitor& monitor,
                              Transcript& transcript) {
  usable_ = false;
  Outcome outcome;
  send(arguments);
  // Most cases are over before the first look, and then wake us only once, with their report.
  for (bool is_slow = false; !exchange(transcript, is_slow); is_slow = true) {
    const pid_t process = transcript.process();
    if (process == 0 && monitor.elapsed() > timeouts::host_start) break;
    if (process == 0 && !command_.may_start_in_solution) continue;
    outcome.stopped_for = monitor.look(process, transcript);
    if (outcome.stopped_for == Outcome::Stop::None) continue;
    if (process != 0) stop(process, transcript);
    break;
  }
  collect(transcript);
  if (transcript.process() == 0 && outcome.stopped_for == Outcome::Stop::None)
    give_up(transcript, "before a case began");
  if (outcome.stopped_for == Outcome::Stop::None) outcome.stopped_for = transcript.overflow();
  return outcome;
}

void HostProcess::conclude(const Transcript& transcript, Outcome& outcome) {
  if (report_) {
    outcome.memory_kb = static_cast<int64_t>(report_->memory_kb);
    usable_ = report_->is_last == 0 && outcome.stopped_for == Outcome::Stop::None;
  }
  transcript.conclude(report_ ? static_cast<int>(report_->status) : child_->finish(), outcome);
}

void HostProcess::send(std::string_view message) {
  const protocol::Word length = message.size();
  unsent_.assign(reinterpret_cast<const char*>(&length), sizeof length).append(message);
  sent_ = 0;
  report_.reset();
}

// Moves bytes both ways for a short while. True once the host has reported, or has died.
bool HostProcess::exchange(Transcript& transcript, bool watches_output) {
  throw_if_interrupted(stop_);
  if (sent_ < unsent_.size()) {
    const ssize_t count = write(requests_.number(), &unsent_[sent_], unsent_.size() - sent_);
    if (count >= 0) sent_ += static_cast<size_t>(count);
    if (count < 0 && errno == EPIPE) sent_ = unsent_.size();
  }
  std::array<pollfd, 4> ends{{
      {reports_.number(), POLLIN, 0},
      {sent_ < unsent_.size() ? requests_.number() : -1, POLLOUT, 0},
      {watches_output ? printed_.number() : -1, POLLIN, 0},
      {watches_output ? answers_.number() : -1, POLLIN, 0},
  }};
  poll(ends.data(), ends.size(), static_cast<int>(timeouts::case_poll.count()));
  if (ends[0].revents == 0) {
    collect(transcript);
    return !reports_;
  }
  drain(reports_, [&](std::string_view bytes) {
    if (bytes.size() == sizeof *report_)
      std::memcpy(&report_.emplace(), bytes.data(), bytes.size());
  });
  return report_ || !reports_;
}

void HostProcess::collect(Transcript& transcript) {
  drain(answers_, [&](std::string_view bytes) { transcript.add_answered(bytes); });
  drain(printed_, [&](std::string_view bytes) { transcript.add_printed(bytes); });
}

// The pid comes from the case, so it is signalled only if it is in the host's group.
void HostProcess::stop(pid_t process, Transcript& transcript) {
  const auto ends_on = [&](int signal, std::chrono::duration<double> cpu,
                           std::chrono::seconds wall) {
    if (getpgid(process) == child_->pid()) kill(process, signal);
    const auto cpu_before = cpu_time(process);
    for (Stopwatch stopwatch; stopwatch.elapsed() < wall && cpu_time(process) - cpu_before < cpu;) {
      if (exchange(transcript, /*watches_output=*/true)) return true;
    }
    return false;
  };
  if (ends_on(SIGTERM, timeouts::flush_cpu, timeouts::flush)) return;
  ends_on(SIGKILL, timeouts::after_kill, timeouts::after_kill);
}

void HostProcess::give_up(const Transcript& transcript, std::string_view when) {
  const int status = child_->finish();
  Outcome outcome;
  transcript.conclude(status, outcome);
  throw JudgeError("the program that runs the solution ended {}, with {}{}{}", when,
                   describe_status(status), outcome.log.empty() ? "" : ":\n", outcome.log);
}

}  // namespace judge
