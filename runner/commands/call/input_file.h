// The file of `judge call --input`.
#pragma once

#include <string>

#include "formats/leetcode/result_panel.h"

namespace judge {

// A test as the site shows it, a case of a JSON file, the array of its arguments, or a program's
// text. The path "-" is standard input. Throws an InputError.
FailedTest read_input_file(const std::string& path, const Problem& problem);

}  // namespace judge
