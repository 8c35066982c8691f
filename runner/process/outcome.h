// What happened in one run of one case. These are facts; the verdict is decided elsewhere.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "runtime/protocol.h"

namespace judge {

// The most that a case may print, and the largest answer.
constexpr size_t output_limit_bytes = size_t{64} << 20;
constexpr size_t streamed_output_limit_bytes = size_t{256} << 20;

// What a traced build did in one case. A step takes it about 5 ns in any language.
struct Trace {
  uint64_t steps = 0;
  bool has_overflow = false;  // of an integer, after which it went on
  std::vector<protocol::Place> places;
};

// A case that returned, and was followed by another in the same process.
struct EarlierCase {
  std::string answer;
  std::chrono::duration<double> call_time{};
  Trace trace;
};

// Of a batch, it is about the last case that was begun, and has the time and memory of all.
struct Outcome {
  enum class Ending { Returned, UnusableAnswer, Crashed, StackOverflow, OutOfMemory, OutOfSteps };
  // The crashes that a language has more to say about.
  enum class Crash { Other, Exit, MissingReturn };
  enum class Stop { None, CpuTime, WallTime, Memory, Printing, AnswerSize };

  Ending ending = Ending::Crashed;
  Crash crash = Crash::Other;
  int exit_code = 0;              // with Crash::Exit
  Stop stopped_for = Stop::None;  // why the judge ended the run, if it did
  int signal = 0;                 // that ended the process, if any did
  std::string detail;             // the ending in words
  std::string answer;             // in wire form
  std::string log;                // the start and the end of what it printed
  std::chrono::duration<double> cpu_time{};
  std::chrono::duration<double> call_time{};  // the part of cpu_time in the solution's own code
  int64_t memory_kb = 0;
  size_t printed_bytes = 0;
  Trace trace;
  std::vector<EarlierCase> earlier;
};

}  // namespace judge
