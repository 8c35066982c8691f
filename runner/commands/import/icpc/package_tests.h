// A package's data/ as sets of cases, with their points.
#pragma once

#include "commands/import/icpc/package_files.h"
#include "formats/icpc/package_settings.h"

namespace judge {

struct PackageCase {
  fs::path input;  // in the package, beside its .ans
  std::string set;
  std::string name;
};

struct PackageTests {
  std::vector<PackageCase> cases;
  std::vector<std::string> validator_flags;
  std::map<std::string, double> points;
};

// Throws an InputError or an UnsupportedPackage.
PackageTests read_package_tests(PackageFiles& files, const PackageSettings& settings);

}  // namespace judge
