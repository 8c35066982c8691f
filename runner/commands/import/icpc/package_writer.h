// Puts a package into the workspace. Each folder appears whole, and nothing is overwritten.
#pragma once

#include "commands/import/icpc/package_reader.h"
#include "commands/import/import.h"

namespace judge {

// Makes the problem `name`, unless it is there already. Throws an InputError.
void write_package(const PackageFiles& files, PackageContents contents, const std::string& name,
                   const ImportOptions& options, ImportItem& item);

}  // namespace judge
