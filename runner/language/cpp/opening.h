// Precompiled headers. Parsing the standard headers is most of a solution's compile time.
//
// What is precompiled is the solution's own opening: its directives up to the last #include of a
// system header. It therefore means what it would have meant, even with _GLIBCXX_DEBUG defined
// first, or with a global y1 that another header would clash with.
#pragma once

#include <string>
#include <string_view>

#include "language/cpp/compiler.h"

namespace judge {

// The file name that messages give for a line of an opening, which many solutions may share.
constexpr std::string_view opening_file_name = "<opening>";

struct Opening {
  std::string header;  // empty if the source has no opening
  std::string rest;    // the source without it, at the same line numbers
};

Opening split_opening(std::string_view text);

// An entry with opening.h and its precompiled form, or null if there is to be none. As one takes
// seconds and about 100 MB, it is made only on the second request, unless `is_common`.
Cache::Entry precompile(const std::string& header, const Arguments& flags, bool is_common,
                        const Compiler& compiler);

}  // namespace judge
