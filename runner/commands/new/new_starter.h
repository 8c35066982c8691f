// A starter for a problem that exists.
#pragma once

#include <string>

#include "workspace/workspace.h"

namespace judge {

struct NewStarter {
  Package package;
  fs::path file;
};

// It goes to the problem's solution folder, or for one of the library to the current folder. Throws
// an InputError if there is no such problem, or if the file exists.
NewStarter make_starter(const Workspace& workspace, const std::string& name,
                        const Language& language);

}  // namespace judge
