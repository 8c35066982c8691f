// What a Python source imports, as far as its text tells.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.h"

namespace judge {

// Each module that the code may import, as a path: `import a.b` and `from a import b` both give a
// and a/b. Relative imports start from `package`.
std::vector<fs::path> imported_modules(std::string_view text, const fs::path& package = {});

// The files in `folders` that could be these modules, and so on from their own imports. They need
// not exist. Given a `boundary`, a link that leads out of that folder is left out.
std::vector<fs::path> module_files(std::vector<fs::path> modules,
                                   const std::vector<fs::path>& folders,
                                   const std::optional<fs::path>& boundary = {});

// Those files, for the source's imports and its folder.
std::vector<fs::path> sibling_modules(const Source& source,
                                      const std::optional<fs::path>& boundary = {});

// Whether a Python file beside this one imports it, directly or not.
bool is_imported_by_sibling(const fs::path& file);

}  // namespace judge
