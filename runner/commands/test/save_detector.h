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

class SaveDetector {
 public:
  // A folder stands for the sources, JSON files and folders in it, but for those `ignored`.
  SaveDetector(std::vector<fs::path> paths, std::vector<fs::path> ignored);

  // Requested at the first change since its construction.
  std::stop_token changed() const { return changed_.get_token(); }

  // Returns when something has changed and the saving seems done, or on a signal.
  void wait();

 private:
  std::string snapshot() const;
  std::string describe_tree(const fs::path& path, int depth) const;
  void watch(const std::stop_token& stop, const std::string& before);

  std::vector<fs::path> paths_;
  std::vector<fs::path> ignored_;
  std::stop_source changed_;
  std::jthread thread_;
};

}  // namespace judge
