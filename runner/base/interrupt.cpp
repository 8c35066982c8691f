#include "base/interrupt.h"

#include <algorithm>
#include <atomic>
#include <csignal>

namespace judge {
namespace {

constexpr int by_request = -1;

// 0, by_request or the number of a signal.
std::atomic<int> interruption = 0;

void change_interruption(int from, int to) {
  interruption.compare_exchange_strong(from, to);
}

}  // namespace

void catch_signals() {
  struct sigaction action {};
  action.sa_handler = [](int number) { interruption = number; };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup, a hang-up is to stay ignored.
  if (signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  // An inherited SIG_IGN would reap children before their status is read.
  signal(SIGCHLD, SIG_DFL);
}

int caught_signal() {
  return std::max(interruption.load(), 0);
}

void interrupt_work() {
  change_interruption(0, by_request);
}

void resume_work() {
  change_interruption(by_request, 0);
}

bool is_interrupted() {
  return interruption != 0;
}

void throw_if_interrupted() {
  if (is_interrupted()) throw Interrupted{};
}

}  // namespace judge
