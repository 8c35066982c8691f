#include "language/embedded.h"

#include <utility>

#include "base/error.h"

namespace judge {

std::string_view embedded_file(std::string_view name) {
  static constexpr std::pair<std::string_view, std::string_view> files[] = {
#include "embedded_files.inc"
  };
  for (const auto& [known, text] : files) {
    if (known == name) return text;
  }
  throw JudgeError("this judge was built without {}", name);
}

}  // namespace judge
