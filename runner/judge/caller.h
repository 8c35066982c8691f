// Calls a built program's method, each time from a fresh state. For one thread at a time.
#pragma once

#include <memory>
#include <span>

#include "judge/judge.h"
#include "judge/result.h"
#include "process/memory_file.h"

namespace judge {

class Caller {
 public:
  Caller(Judge& judge, std::shared_ptr<const Program> program, Signature signature,
         const Limits& limits);

  // Accepted means only that it gave an answer within the limits. Throws a JudgeError.
  CaseResult call(const Values& arguments);

  // For a streamed case. The result has only the start of output().
  CaseResult call_on_file(const fs::path& input);
  const MemoryFile& output() const { return streams_->output; }

  // Runs the cases in turn in one process, within the limits of one. It ends with the first that
  // gives no answer, so there may be fewer results. Only the last has a log and memory. A
  // program cannot share a process, so it gets one for each.
  std::vector<CaseResult> call_in_turn(std::span<const Values* const> batch);

  // In place of the judge's token, from the next host on.
  void stop_on(std::stop_token stop) { stop_ = std::move(stop); }

  // Whether the next call would run in a process that an earlier one has used.
  bool is_warm() const { return host_ && host_->is_warm(); }

  // Makes the next call start a new host.
  void restart() { host_.reset(); }

 private:
  struct Streams {
    MemoryFile input;
    MemoryFile output;
    bool has_large_case = false;
  };

  Outcome run_fairly(const std::string& request);
  Outcome run(const std::string& request);
  void take_output(Outcome& outcome) const;
  CaseResult to_result(Outcome outcome, const Values& arguments) const;

  Judge& judge_;
  std::shared_ptr<const Program> program_;
  Signature signature_;
  Limits limits_;
  HostCommand command_;
  std::stop_token stop_;
  std::optional<Streams> streams_;  // of a program
  std::unique_ptr<Host> host_;
};

}  // namespace judge
