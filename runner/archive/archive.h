// Unpacking archives that nobody vouches for, through libarchive.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/file.h"

namespace judge {

// The file's name without an ending such as .zip or .tar.gz; nothing if it has no such ending.
std::optional<std::string> archive_stem(const fs::path& file);

// Several archives may share its limits.
class Unpacker {
 public:
  Unpacker(uint64_t max_megabytes, uint64_t max_entries)
      : max_megabytes_(max_megabytes), max_entries_(max_entries) {}

  // Writes the regular files below `folder`, which must be new; links and devices are left out.
  // Throws an InputError with only the cause, and then leaves nothing behind.
  void unpack(const fs::path& archive, const fs::path& folder);

 private:
  void unpack_entries(const fs::path& archive, const fs::path& folder);

  uint64_t max_megabytes_;
  uint64_t max_entries_;
  uint64_t bytes_ = 0;
  uint64_t entries_ = 0;
};

}  // namespace judge
