// Who has handed in what: folders, archives, and the files of a download from Moodle or Canvas.
#pragma once

#include <string>
#include <vector>

#include "commands/scoreboard/scoreboard.h"

namespace judge {

struct Arrival {
  std::string name;
  fs::path folder;                  // with all that the contestant handed in, unpacked
  std::vector<UnusedFile> refused;  // archives
};

// The folder of the whole class: `named` itself, or that archive unpacked in `scratch`. Throws an
// InputError.
fs::path class_folder(const fs::path& named, const fs::path& scratch);

// `entries` lie in the class's folder. What must be unpacked or brought together goes to a folder
// for each contestant in `scratch`; the class's own files are only read.
std::vector<Arrival> gather_arrivals(const std::vector<fs::path>& entries,
                                     const std::vector<fs::path>& problems, const fs::path& scratch,
                                     std::vector<UnusedFile>& unused);

}  // namespace judge
