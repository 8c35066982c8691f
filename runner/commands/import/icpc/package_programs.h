// A package's submissions and its output validator.
#pragma once

#include "commands/import/icpc/package_files.h"
#include "formats/icpc/package_settings.h"

namespace judge {

struct PackageSubmission {
  PackageText file;  // with its verdict declared; its name may be another's too
  std::string folder;
  bool is_accepted = false;
  bool bounds_time_limit = false;
};

// Warns of those that it leaves out.
std::vector<PackageSubmission> read_package_submissions(PackageFiles& files,
                                                        const PackageSettings& settings);

// The validator's source, and then the files beside it; none for the default validator. Throws an
// InputError or an UnsupportedPackage.
std::vector<PackageText> read_package_validator(PackageFiles& files,
                                                const PackageSettings& settings);

}  // namespace judge
