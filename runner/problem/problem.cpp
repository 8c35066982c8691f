#include "problem/problem.h"

#include <fmt/format.h>

#include "base/text.h"

namespace judge {

std::string to_string(const Origin& origin) {
  std::vector<std::string> parts = {
      origin.round,
      origin.division == 0 ? "" : fmt::format("Division {}", origin.division),
      origin.level == 0 ? "" : fmt::format("Level {}", origin.level),
      origin.number + (origin.number.empty() || origin.title.empty() ? "" : ". ") + origin.title,
      origin.difficulty,
  };
  std::erase(parts, "");
  return join(parts, ", ");
}

bool lacks_checker(const Problem& problem) {
  return problem.needs_checker && problem.checker.file.empty() &&
         problem.checker.output_validator.empty();
}

}  // namespace judge
