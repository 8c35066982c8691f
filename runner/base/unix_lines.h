// Text as a contest's files have it: no byte-order mark, and a line feed alone after each line.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/file.h"

namespace judge {

std::string with_unix_lines(std::string_view text);

// Hands on a file of any size, block by block. Throws an InputError.
void read_unix_lines(const fs::path& file, const std::function<void(std::string_view)>& take);

void copy_unix_lines(const fs::path& from, const fs::path& to);

}  // namespace judge
