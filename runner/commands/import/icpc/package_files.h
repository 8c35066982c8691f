// The files of an ICPC package. No link is followed out of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/document.h"
#include "base/file.h"

namespace judge {

// What a problem's folder or its solution folder is to hold.
struct PackageText {
  fs::path name;
  std::string text;
};

// Every path is relative to the package.
class PackageFiles {
 public:
  // Messages call the package `shown`, which differs for one that was unpacked.
  PackageFiles(const fs::path& folder, std::string shown);

  const std::string& shown() const { return shown_; }
  fs::path real(const fs::path& path) const;

  bool has_file(const fs::path& path) const;
  bool has_folder(const fs::path& path) const;

  // Its files and folders. Whatever else it has gets a warning.
  std::vector<fs::path> list(const fs::path& folder);

  // The files in it and below it.
  std::vector<fs::path> list_deeply(const fs::path& folder);

  // Nothing if there is no such file. Throws an InputError if it is there and cannot be used.
  std::optional<Document> read(const fs::path& path) const;

  void warn(const std::string& warning);
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  fs::path root_;
  std::string shown_;
  size_t listed_ = 0;
  std::vector<std::string> warnings_;
};

// "a, b, c and 4 more".
std::string first_few(const std::vector<std::string>& names);

}  // namespace judge
