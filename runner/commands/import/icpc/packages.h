// ICPC problem packages, which bring a whole problem each: as folders, or in a zip file.
#pragma once

#include "commands/import/import.h"

namespace judge {

// A package's folder, or a .zip or .kpp that holds one or more.
bool holds_package(const fs::path& path);

// A bad package gets an error in the result, and the others are still imported.
void import_packages(const fs::path& path, bool is_named, const ImportOptions& options,
                     ImportResult& result);

}  // namespace judge
