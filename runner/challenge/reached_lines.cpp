#include "challenge/reached_lines.h"

#include <algorithm>
#include <map>

namespace judge {
ReachedLines lines_with(const Solution& solution, const std::map<uint64_t, size_t>& lines_of_places,
                        const std::unordered_set<uint64_t>& places) {
  std::map<size_t, bool> is_reached;
  for (const auto& [place, line] : lines_of_places)
    is_reached[line] = is_reached[line] || places.contains(place);

  // A compiler puts the clean-up after an exception at a closing brace.
  const std::string code = only_code(solution.source.text, solution.language->syntax());
  const std::vector<std::string_view> lines = split_lines(code);
  ReachedLines result;
  for (const auto& [line, reached] : is_reached) {
    if (line == 0 || line > lines.size() ||
        std::ranges::none_of(lines[line - 1], is_word_character))
      continue;
    ++result.total;
    if (!reached) result.unreached.push_back(line);
  }
  return result;
}

ReachedLines reached_lines(const SearchSetup& setup, const Solution& solution,
                           std::unordered_set<uint64_t> places, const Values* largest) {
  if (!setup.traced || places.empty()) return {};
  const std::map<uint64_t, size_t> lines_of_places = setup.traced.program->lines_of_places();
  ReachedLines result = lines_with(solution, lines_of_places, places);
  if (result.unreached.empty() || largest == nullptr) return result;
  TimeCappedRunner runner(setup.judge, setup.package, setup.traced.program);
  const CaseResult run = runner.run(*largest, max_trace_share);
  if (run.trace) {
    for (const protocol::Place& place : run.trace->places) places.insert(place.id);
  }
  return lines_with(solution, lines_of_places, places);
}

}  // namespace judge
