// The commands. Each takes the words after its name, and returns its exit code or throws.
#pragma once

#include <string>
#include <vector>

#include "report/console.h"

namespace judge {

// Where several apply, the highest wins.
enum class ExitCode { Success = 0, SolutionFailed = 1, BadInput = 2, JudgeFailed = 3 };

using Words = std::vector<std::string>;

ExitCode test_command(const Words& words, Console& console);
ExitCode compare_command(const Words& words, Console& console);
ExitCode challenge_command(const Words& words, Console& console);
ExitCode generate_command(const Words& words, Console& console);
ExitCode call_command(const Words& words, Console& console);
ExitCode import_command(const Words& words, Console& console);
ExitCode doctor_command(const Words& words, Console& console);

}  // namespace judge
