// What a zip file holds, told without unpacking it.
#pragma once

#include <vector>

#include "base/file.h"

namespace judge {

struct ZipEntry {
  fs::path name;
  bool is_link = false;
};

// As much as can be read: nothing of a file that is no zip.
std::vector<ZipEntry> zip_index(const fs::path& zip);

}  // namespace judge
