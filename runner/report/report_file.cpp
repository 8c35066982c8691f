#include "report/report_file.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "language/language.h"

namespace judge {
namespace {

// Renaming a file over one of these would replace it, /dev/null included.
bool is_stream(const fs::path& destination) {
  std::error_code ignored;
  return fs::is_other(destination, ignored) || destination.native().starts_with("/dev/std") ||
         destination.native().starts_with("/dev/fd/");
}

}  // namespace

void write_report(const std::string& destination, std::string_view content) {
  if (destination != "-" && !is_stream(destination))
    return write_scratch_file(destination, content);
  const Descriptor stream(destination == "-"
                              ? dup(STDOUT_FILENO)
                              : open(destination.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!stream || !write_all(stream.number(), content)) {
    throw JudgeError("cannot write the report to {}: {}",
                     destination == "-" ? "standard output" : destination, last_system_error());
  }
}

void check_report_destination(const std::string& destination) {
  if (destination.empty() || destination == "-" || is_stream(destination)) return;
  const auto refusal = [&](const std::string& cause) {
    return InputError("{}: cannot write a report there: {}", destination, cause);
  };
  std::error_code ignored;
  if (fs::is_directory(destination, ignored)) throw refusal("it is a folder");
  // `--json mine.cpp`, with the report's name forgotten, must not cost the user a solution.
  if (language_of(destination) != nullptr) throw refusal("that is the name of a source file");
  fs::path folder = fs::absolute(destination).parent_path();
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
  if (access((folder / ".").c_str(), W_OK) != 0) throw refusal(last_system_error());
}

}  // namespace judge
