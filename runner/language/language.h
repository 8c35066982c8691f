// All that the layers above know of a programming language.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "cache/cache.h"
#include "language/installation.h"
#include "problem/problem.h"
#include "process/host.h"
#include "process/resident_tool.h"
#include "process/tool.h"
#include "source/source.h"

namespace judge {

using Arguments = std::vector<std::string>;
Arguments operator+(Arguments first, const Arguments& second);

// The source cannot be built. The text is for the user, with the file and line.
class CompileError : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

// A language ignores the options that it has no use for.
struct BuildOptions {
  // A traced build sends a Trace with each case. Its answers and its time count for nothing.
  // Checking is judging under the sanitizers of the site, and within the same time.
  enum class Purpose { Judging, Checking, Sanitizing, Debugging, Tracing };

  Purpose purpose = Purpose::Judging;
  std::string standard;  // of C++; if empty, the usual one, and older ones when that fails
  std::vector<std::string> flags;
  // If there are any, sources are untrusted, and each folder in one of these has another author.
  std::vector<fs::path> untrusted_folders;

  bool traces() const { return purpose == Purpose::Tracing; }

  // For an untrusted source, the only folder of the user's that its build may read. It belongs in
  // the build's cache key.
  std::optional<fs::path> authors_folder(const Source& source) const;
};

struct BuildContext {
  Cache& cache;
  BuildOptions options;
  Protections protections;
  Notify notify;
  std::stop_token stop;
  std::shared_ptr<RecentAnswers> answers = std::make_shared<RecentAnswers>();
  std::shared_ptr<ResidentTool> resident;  // null unless builds are going to follow one another

  ToolResult run(const Tool& tool) const { return run_tool(tool, protections, stop); }

  // Runs a command that says something about a tool, unless that was done a moment ago.
  ToolResult ask(const std::vector<std::string>& command) const;
};

// A built solution. Any number of threads may use it at once.
class Program {
 public:
  virtual ~Program() = default;

  virtual const Syntax& syntax() const = 0;

  virtual HostCommand host(const Limits& limits) const = 0;

  // The limits to hold it to, which are looser if instrumentation slows it down.
  virtual Limits allowance(const Limits& limits) const { return limits; }

  // Restates a crash in the language's own terms.
  virtual void explain(Outcome& outcome, const Limits& limits) const = 0;

  // One line on anything unusual about the build, or "".
  virtual std::string note() const { return ""; }

  // One line on why a wrong answer may be right on the problem's site, or "".
  virtual std::string doubt() const { return ""; }

  // "in code that looks like Python 2, where ...", if a failure may be due to that; or "".
  virtual std::string other_dialect() const { return ""; }

  // Whether building with Purpose::Sanitizing could say more about a crash.
  virtual bool can_be_sanitized() const { return false; }

  // Whether it crashes on undefined behaviour that the plain build may get away with.
  virtual bool is_sanitized() const { return false; }

  // Of a traced build: the places that start code in the solution's own file, with their lines. A
  // line was reached if any of its places was. May take a while.
  virtual std::map<uint64_t, size_t> lines_of_places() const { return {}; }

  // Of a program: how to start it without a host, and all that it must be able to read.
  virtual std::optional<Tool> as_tool() const { return std::nullopt; }

  // A debugger, stopped in the method, for the protocol's request that the file holds. It may put
  // more files beside that one. Throws an InputError if there is no debugger.
  virtual Command debugger(const fs::path& request) const = 0;
};

class Language {
 public:
  virtual ~Language() = default;

  virtual const Syntax& syntax() const = 0;

  // What to install, if the language is missing from this machine.
  virtual std::optional<std::string> find_missing_tool() const = 0;

  // The compiler or interpreter for the site's problems.
  virtual fs::path tool(const Site& site, const BuildContext& context) const = 0;

  // What it does worse on this machine than it could, a line each. May build something.
  virtual std::vector<std::string> shortcomings(const BuildContext& /*context*/) const {
    return {};
  }

  // A file with the right signature, whose method returns zero or the like.
  virtual std::string starter(const Signature& signature) const = 0;

  // Whether it builds for Purpose::Tracing.
  virtual bool can_trace() const { return false; }

  // Whether its integers have no bounds, so that none overflows.
  virtual bool has_exact_integers() const { return false; }

  // Whether the file may be a mere part of a solution, as a C++ header may.
  virtual bool may_be_helper(const fs::path& /*file*/) const { return false; }

  // The user's other files that a build of this source would look for.
  virtual std::vector<fs::path> companions(const Source& /*source*/) const { return {}; }

  // Throws a CompileError, or a JudgeError if the fault is not the source's.
  virtual std::shared_ptr<const Program> build(const Source& source, const Signature& signature,
                                               const BuildContext& context) const = 0;

  std::string_view name() const { return syntax().name; }
  std::vector<std::string> extensions() const { return split_words(syntax().extensions); }

  bool defines_class(std::string_view text, std::string_view class_name) const;

  // Whether the text is still the starter, but for white space and comments.
  bool is_starter(std::string_view text, const Signature& signature) const;
};

const std::vector<const Language*>& all_languages();

// "C++, Java or Python", for the conjunction "or".
std::string language_titles(std::string_view conjunction);

// Each is null if there is none.
const Language* language_of(const fs::path& file);
const Language* language_named(std::string_view name);

// "C# is not supported; ...", if the file's name says that it is in such a language.
std::optional<std::string> why_unsupported(const fs::path& file);

// A build with sanitizers or probes is allowed this many times the time.
constexpr int instrumented_slowdown = 5;

// How many steps a batch of a traced build may take: so few that it ends well within `limits`.
uint64_t max_steps(const Limits& limits);

// Tells the host of a traced build its max_steps, in the variable JUDGE_STEPS.
void ask_for_traces(HostCommand& host, const Limits& limits);

// For a build whose places are numbered from 0, and whose file "lines" has the line of each. That
// is 0 for a place within an expression, which a run can miss and still reach its line.
std::map<uint64_t, size_t> listed_place_lines(const CacheEntry& build);

// The comment that makes a file a starter, without the language's comment marker.
constexpr std::string_view starter_remark =
    "Write your solution here. Until then, judge skips this file.";

// Throws a CompileError if the tool that was compiling the source broke one of its limits.
void refuse_if_over_limit(const Source& source, const ToolResult& result);

// Throws a CompileError if `code`, which has the lines of the source, is not UTF-8.
void refuse_if_not_utf8(const Source& source, const std::string& code);

// What a CompileError says when the class or its method is not as the problem wants.
std::string signature_advice(const Source& source, const Signature& signature,
                             std::string_view fault, std::string_view wanted);

}  // namespace judge
