#include "language/cpp/build/compiler.h"

#include <algorithm>

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"

namespace judge {
namespace {

using Purpose = BuildOptions::Purpose;

// LeetCode makes a path with no return an error. Only clang refuses narrowing in braces unasked,
// and it warns of arrays of variable length, and of libstdc++ 12's own stable_sort.
Arguments leetcode_flags(bool is_clang) {
  if (!is_clang) return {"-Werror=return-type", "-Werror=narrowing"};
  return {"-Werror=return-type", "-Wno-vla", "-Wno-deprecated-declarations"};
}

// LeetCode documents only ASan, but its users' errors quote nearly every check of clang's group
// "undefined", for which g++ needs one more name. None quotes the two that are left out.
Arguments strict_checks() {
  return {"-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize=builtin,vptr",
          "-D__JUDGE_GROWS_ARRAYS"};
}

Arguments lenient_checks() {
  const std::string overflows = "signed-integer-overflow,shift-exponent";
  return {"-fsanitize=address,bounds,return,integer-divide-by-zero," + overflows,
          "-fsanitize-recover=" + overflows};
}

// Not optimised: that compiles in half the time, and leaves each line a place of its own. With a
// section for each function, the linker can set the library's apart.
Arguments tracing_flags(bool is_clang) {
  return {"-O0",
          "-g1",
          "-gdwarf-4",
          "-ffunction-sections",
          "-fno-sanitize-recover=all",
          is_clang ? "-fsanitize-coverage=bb,no-prune,trace-pc,trace-cmp"
                   : "-fsanitize-coverage=trace-pc,trace-cmp"};
}

const LazyRE2 pathless_flag{"^-[DUOWfgms]"};

// An empty entry of a search path means the current folder.
const LazyRE2 relative_entry{"^[^/]|:[^/]|:$", RE2::Latin1};

// What LIBRARY_PATH may name in a confined link. gold insists on reading each folder, so the
// current one, which an empty entry or an empty list means, must not be among them.
Arguments library_folders() {
  Arguments folders;
  for (const fs::path& folder : environment_paths("LIBRARY_PATH")) {
    if (folder.is_absolute()) folders.push_back(folder);
  }
  folders.emplace_back("/usr/lib");
  return folders;
}

}  // namespace

CacheKey Compiler::key(std::string_view kind) const {
  CacheKey key(kind);
  add_command(key, choice_.command);
  key.add("flags", compile_flags());
  bool has_relative_path = std::ranges::any_of(context_.options.flags, [](const std::string& flag) {
    return !has_match(flag, pathless_flag);
  });
  for (const char* name :
       {"CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH"}) {
    key.add(name, environment_variable(name));
    has_relative_path |= has_match(environment_variable(name), relative_entry);
  }
  if (has_relative_path) key.add("folder", fs::current_path().native());
  return key;
}

Arguments Compiler::compile_flags() const {
  Arguments flags = {"-pipe", "-pthread", "-fdiagnostics-color=never", "-fno-finite-loops",
                     is_clang() ? "-Qunused-arguments" : "-fmax-errors=20"};
  if (traces()) {
    flags = flags + tracing_flags(is_clang()) + (is_lenient() ? lenient_checks() : strict_checks());
  } else if (checks()) {
    flags =
        flags + Arguments{"-O2", "-g1", "-gdwarf-4", "-fno-sanitize-recover=all"} + strict_checks();
  } else if (sanitizes()) {
    flags = flags + Arguments{"-O1",
                              "-g",
                              "-gdwarf-4",
                              "-fsanitize=address,undefined",
                              "-fno-sanitize-recover=all",
                              "-fno-omit-frame-pointer",
                              "-D_GLIBCXX_ASSERTIONS"};
  } else {
    flags = flags + (context_.options.purpose == Purpose::Debugging ? Arguments{"-O0", "-g"}
                                                                    : Arguments{"-O2"});
    // Undefined behaviour that the optimiser would turn into a made-up answer stays a crash.
    flags =
        flags + Arguments{"-fsanitize=return,integer-divide-by-zero", "-fno-sanitize-recover=all"};
    flags.emplace_back(is_clang() ? "-fno-delete-null-pointer-checks"
                                  : "-fno-isolate-erroneous-paths-dereference");
  }
  // Or gdb could not show a string, whose description clang leaves to the library.
  if (is_clang() && context_.options.purpose == Purpose::Debugging)
    flags.emplace_back("-fstandalone-debug");
  if (site_.runs_programs) flags.emplace_back("-DONLINE_JUDGE");
  if (site_.builds_with_clang) flags = flags + leetcode_flags(is_clang());
  return flags + context_.options.flags + Arguments{"-fno-lto"};
}

std::vector<fs::path> Compiler::search_folders() const {
  std::vector<fs::path> folders = environment_paths("CPATH");
  std::ranges::move(environment_paths("CPLUS_INCLUDE_PATH"), std::back_inserter(folders));
  const Arguments& flags = context_.options.flags;
  for (size_t i = 0; i < flags.size(); ++i) {
    for (const std::string_view option : {"-I", "-iquote", "-isystem"}) {
      if (flags[i].starts_with(option)) folders.emplace_back(flags[i].substr(option.size()));
      if (i > 0 && flags[i - 1] == option) folders.emplace_back(flags[i]);
    }
  }
  std::erase(folders, fs::path());
  return folders;
}

ToolResult Compiler::run(const Arguments& arguments, const CacheEntry& entry) const {
  return context_.run({choice_.command + arguments, entry.folder()});
}

ToolResult Compiler::run_on_solution(const Arguments& arguments, const CacheEntry& entry,
                                     std::vector<fs::path> needed) const {
  if (trusts_authors()) return run(arguments, entry);
  for (const std::vector<fs::path>& paths : {toolchain_paths(), search_folders()})
    needed.insert(needed.end(), paths.begin(), paths.end());
  const Arguments libraries = library_folders();
  needed.insert(needed.end(), libraries.begin(), libraries.end());
  return context_.run({.arguments = choice_.command + arguments,
                       .folder = entry.folder(),
                       .readable = needed,
                       .environment = {"LIBRARY_PATH=" + join(libraries, ":")}});
}

// The compiler's own word on where its programs, libraries and headers are.
std::vector<fs::path> Compiler::toolchain_paths() const {
  const Cache::Entry found = context_.cache.obtain(key("toolchain paths"), [&](CacheEntry& entry) {
    write_scratch_file(entry / "empty.cpp", "");
    const std::string folders = run({"-print-search-dirs"}, entry).output;
    const std::string headers =
        run(context_.options.flags + Arguments{"-E", "-v", entry / "empty.cpp"}, entry).output;
    const size_t list = std::min(headers.find("search starts here"), headers.size());
    // They may be links out of those folders, to programs with libraries of their own.
    std::string tools;
    for (const std::string name : {"as", "ld"}) {
      const ToolResult answer = run({"-print-prog-name=" + name}, entry);
      const std::optional<fs::path> tool = find_program(std::string(trim(answer.output)));
      if (!tool) continue;
      const fs::path target = fs::canonical(*tool);
      tools += fmt::format("{}\n{}\n", target.native(),
                           (target.parent_path().parent_path() / "lib").native());
    }
    write_scratch_file(entry / "paths",
                       tools + replace_all(replace_all(folders, ": =", ":"), ":", "\n") +
                           headers.substr(list, headers.find("End of search list") - list));
  });
  std::vector<fs::path> paths;
  const std::string text = found->read("paths");
  for (const std::string_view line : split_lines(text)) {
    if (trim(line).starts_with('/')) paths.emplace_back(trim(line));
  }
  for (const std::string& word : choice_.command) {
    if (const std::optional<fs::path> program = find_program(word)) paths.push_back(*program);
  }
  return paths;
}

void Compiler::run_or_throw(const Arguments& arguments, const CacheEntry& entry,
                            std::string_view purpose) const {
  const ToolResult result = run(arguments, entry);
  if (result.succeeded) return;
  throw JudgeError("{} could not {}; check the compiler, and `judge doctor`\n{}{}",
                   choice_.command[0], purpose, result.broken_limit, result.output);
}

}  // namespace judge
