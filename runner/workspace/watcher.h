// Noticing that files were saved.
//
// It compares their metadata a few dozen times a second. Unlike inotify, that works for editors
// that save by rename, for files that do not exist yet, and on the mounts of containers and WSL.
#pragma once

#include <string>
#include <thread>
#include <vector>

#include "base/file.h"

namespace judge {

// From its construction on, a change interrupts the work in progress (see base/interrupt.h).
class Watcher {
 public:
  // A folder stands for the sources, JSON files and folders in it, but for those `ignored`.
  Watcher(std::vector<fs::path> paths, std::vector<fs::path> ignored);

  // Returns when something has changed and the saving seems done, or on a signal.
  void wait();

 private:
  std::string snapshot() const;
  void watch(const std::stop_token& stop, const std::string& before) const;

  std::vector<fs::path> paths_;
  std::vector<fs::path> ignored_;
  std::jthread thread_;
};

}  // namespace judge
