// An output validator of the ICPC's package format. For one thread at a time.
#pragma once

#include "judge/judge.h"
#include "process/memory_file.h"

namespace judge {

class OutputValidator {
 public:
  OutputValidator(Judge& judge, const Package& package);

  // AC or WA. Throws a JudgeError if it ends with neither 42 nor 43.
  Ruling check(const fs::path& input, const fs::path& answer, const MemoryFile& output);
  Ruling check(std::string_view input, std::string_view answer, std::string_view output);

 private:
  Judge& judge_;
  const Checker& checker_;
  fs::path file_;
  std::shared_ptr<const Program> program_;
};

}  // namespace judge
