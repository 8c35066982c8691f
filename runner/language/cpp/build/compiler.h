// g++ or clang++, and the flags that we give it.
#pragma once

#include <vector>

#include "language/cpp/build/compiler_choice.h"
#include "language/language.h"
#include "process/tool.h"

namespace judge {

class Compiler {
 public:
  Compiler(const Site& site, const BuildContext& context)
      : site_(site), context_(context), choice_(choose_compiler(site, context)) {}

  const BuildContext& context() const { return context_; }
  const CompilerChoice& choice() const { return choice_; }
  bool is_clang() const { return choice_.is_clang; }
  bool is_for_judging() const { return context_.options.purpose == BuildOptions::Purpose::Judging; }
  bool traces() const { return context_.options.traces(); }
  bool checks() const { return context_.options.purpose == BuildOptions::Purpose::Checking; }
  bool sanitizes() const {
    return traces() || checks() || context_.options.purpose == BuildOptions::Purpose::Sanitizing;
  }

  // Whether the sanitizers report only bad accesses, as the site runs none of its own.
  bool is_lenient() const { return traces() && !site_.sanitizes; }

  bool trusts_authors() const { return context_.options.untrusted_folders.empty(); }

  // A key that covers this compiler, its environment and the build's options.
  CacheKey key(std::string_view kind) const;

  // For a solution and its precompiled header, but for -std.
  Arguments compile_flags() const;

  // Where the user has told it to look for headers.
  std::vector<fs::path> search_folders() const;

  ToolResult run(const Arguments& arguments, const CacheEntry& entry) const;

  // For what a solution's author wrote. If authors are not trusted, it can read only the toolchain,
  // the entry and `needed`.
  ToolResult run_on_solution(const Arguments& arguments, const CacheEntry& entry,
                             std::vector<fs::path> needed) const;

  // For our own code and the system's: a failure is a JudgeError about `purpose`.
  void run_or_throw(const Arguments& arguments, const CacheEntry& entry,
                    std::string_view purpose) const;

 private:
  std::vector<fs::path> toolchain_paths() const;

  const Site& site_;
  const BuildContext& context_;
  CompilerChoice choice_;
};

}  // namespace judge
