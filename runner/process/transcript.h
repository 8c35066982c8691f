// Everything that comes back from one case. The bytes are the solution's, so none is trusted.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "process/outcome.h"

namespace judge {

class Transcript {
 public:
  void add_printed(std::string_view bytes);

  // From the answer descriptor of runtime/protocol.h.
  void add_answered(std::string_view bytes);

  // The case's process, or 0 if the solution's code has not started.
  pid_t process() const;

  size_t printed_bytes() const { return printed_bytes_; }

  // Printing or AnswerSize once either is over the limit.
  Outcome::Stop overflow() const;

  // Fills in how the case ended, given the wait status of its process.
  void conclude(int status, Outcome& outcome) const;

 private:
  std::string log() const;

  std::string answered_;
  std::string printed_head_;
  std::string printed_tail_;
  size_t printed_bytes_ = 0;
};

}  // namespace judge
