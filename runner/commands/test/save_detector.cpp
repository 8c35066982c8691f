#include "commands/test/save_detector.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/interrupt.h"
#include "language/language.h"

namespace judge {
namespace {

constexpr std::chrono::milliseconds watch_interval(20);

std::string describe_file(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "";
  if (S_ISDIR(status.st_mode)) return file.filename() == "__pycache__" ? "" : file.string();
  return fmt::format("{} {} {} {}.{}\n", file.native(), status.st_ino, status.st_size,
                     status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace

SaveDetector::SaveDetector(std::vector<fs::path> paths, std::vector<fs::path> ignored)
    : paths_(std::move(paths)),
      ignored_(std::move(ignored)),
      thread_([this, before = snapshot()](const std::stop_token& stop) { watch(stop, before); }) {}

void SaveDetector::wait() {
  thread_.join();
  for (std::string before; caught_signal() == 0 && snapshot() != before;) {
    before = snapshot();
    std::this_thread::sleep_for(watch_interval);
  }
}

// A program's cases lie one folder further down.
std::string SaveDetector::describe_tree(const fs::path& path, int depth) const {
  std::string text = describe_file(path);
  std::error_code error;
  for (fs::directory_iterator it(path, error), end; !error && it != end; it.increment(error)) {
    const fs::path& file = it->path();
    std::error_code no_folder;
    if (file.filename().native().starts_with('.') ||
        std::ranges::count(ignored_, fs::absolute(file)) > 0)
      continue;
    if (depth > 0) {
      if (is_listed(file.extension().native(), ".in .ans .out") && file.has_extension())
        text += describe_file(file);
    } else if (it->is_directory(no_folder)) {
      text += describe_tree(file, 1);
    } else if (language_of(file) != nullptr || file.extension() == ".json" ||
               file.extension() == ".jsonl") {
      text += describe_file(file);
    }
  }
  return text;
}

std::string SaveDetector::snapshot() const {
  std::string text;
  for (const fs::path& path : paths_) {
    text += describe_tree(path, /*depth=*/0);
  }
  return text;
}

void SaveDetector::watch(const std::stop_token& stop, const std::string& before) {
  while (!stop.stop_requested() && caught_signal() == 0) {
    const auto start = std::chrono::steady_clock::now();
    if (snapshot() != before) {
      changed_.request_stop();
      return;
    }
    // In a large workspace, look less often.
    std::this_thread::sleep_for(watch_interval + 10 * (std::chrono::steady_clock::now() - start));
  }
}

}  // namespace judge
