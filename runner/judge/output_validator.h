// An output validator of the ICPC's package format. For one thread at a time.
#pragma once

#include "judge/judge.h"
#include "process/memory_file.h"

namespace judge {

constexpr int accepting_exit_code = 42;
constexpr int rejecting_exit_code = 43;

class OutputValidator {
 public:
  OutputValidator(Judge& judge, const Package& package);

  // AC or WA. Throws a JudgeError if it ends with neither 42 nor 43.
  Ruling check(const Case& test, const MemoryFile& output);
  Ruling check(std::string_view input, std::string_view answer, std::string_view output);

 private:
  // `folder` holds the input and the answer.
  Ruling run(const fs::path& folder, const MemoryFile& output);

  Judge& judge_;
  const Checker& checker_;
  fs::path file_;
  std::shared_ptr<const Program> program_;
};

}  // namespace judge
