// The Python that the user would get in a shell, and what it can import there.
#pragma once

#include <string>
#include <vector>

#include "language/language.h"

namespace judge {

// The value of PYTHON, or "python3".
std::string python_name();

// A package's data is part of it, unless the package is the very project that is being judged.
bool may_be_read_whole(const fs::path& package);

struct Interpreter {
  fs::path executable;              // not a version manager's script
  fs::path user_base;               // of `pip install --user`
  std::vector<fs::path> search;     // sys.path
  std::vector<fs::path> installed;  // its own files, and the folders of installed packages
  std::vector<fs::path> added;      // to sys.path, by PYTHONPATH or a .pth file
  std::vector<fs::path> editable;   // packages and modules that `pip install -e` left in place
  bool has_ctypes = false;

  // Throws a JudgeError.
  static Interpreter ask(const fs::path& program, const BuildContext& context);

  // Leaves only what is installed. The rest could well be the reference, or other people's work.
  void forget_users_folders();

  // What it needs of the judge's environment in order to start.
  std::vector<std::string> environment() const;

  // Lets a host read what this interpreter can import, and none of the user's other files.
  // `imports` are the modules that the solution imports.
  void open_to(HostCommand& host, const std::vector<std::string>& imports) const;
};

}  // namespace judge
