// The source files of the hosts, which the build embeds so that the judge needs no files beside it.
#pragma once

#include <string_view>

namespace judge {

// `name` is the file's path below runner/.
std::string_view embedded_file(std::string_view name);

}  // namespace judge
