// An ICPC package as a problem, before anything is written or run.
#pragma once

#include "commands/import/icpc/package_programs.h"
#include "commands/import/icpc/package_tests.h"

namespace judge {

struct PackageContents {
  PackageSettings settings;
  Problem problem;
  std::vector<PackageCase> cases;
  std::vector<PackageText> texts;  // the statement and the output validator
  std::vector<PackageSubmission> submissions;
};

// Throws an InputError or an UnsupportedPackage.
PackageContents read_package(PackageFiles& files);

}  // namespace judge
