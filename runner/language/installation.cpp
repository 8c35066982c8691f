#include "language/installation.h"

#include <set>

#include "base/text.h"

namespace judge {
namespace {

// Long enough that many builds share one answer, and short enough that --watch notices a switch.
constexpr std::chrono::seconds answer_life{3};

}  // namespace

ToolResult RecentAnswers::obtain(const std::vector<std::string>& command,
                                 const std::function<ToolResult()>& ask) {
  const std::lock_guard lock(mutex_);
  const auto known = answers_.find(command);
  if (known != answers_.end() && Clock::now() - known->second.asked < answer_life)
    return known->second.result;
  ToolResult result = ask();
  answers_[command] = {result, Clock::now()};
  return result;
}

std::vector<fs::path> mapped_libraries(std::string_view maps) {
  std::set<fs::path> libraries;
  for (const std::string_view line : split_lines(maps)) {
    const size_t path = line.find('/');
    if (path != std::string_view::npos && contains(line.substr(0, path), " r-xp "))
      libraries.insert(line.substr(path));
  }
  return {libraries.begin(), libraries.end()};
}

bool leads_into(const fs::path& path, const fs::path& folder) {
  std::error_code unreachable;
  const fs::path inner = fs::weakly_canonical(path, unreachable);
  const fs::path outer = unreachable ? "" : fs::canonical(folder, unreachable);
  return !unreachable && lies_within(inner, outer);
}

}  // namespace judge
