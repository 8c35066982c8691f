#include "challenge/stored_failure.h"

#include "search/input_runner.h"
#include "search/stored_cases.h"

namespace judge {
namespace {

// A solution that is slow on them all must not hold up the search.
constexpr Seconds time_for_stored_cases{2};

}  // namespace

std::optional<InputResult> find_stored_failure(const SearchSetup& setup,
                                               const std::vector<Case>& stored) {
  const auto end = std::chrono::steady_clock::now() + time_for_stored_cases;
  const std::vector<const Case*> cases = small_cases(stored);
  InputRunner runner(setup);
  Circumstances suspected{.is_sanitized = setup.traced.is_sanitized()};
  // Twice round, so that the first case comes after the others too.
  const size_t rounds = setup.site().shares_process ? 2 : 1;
  for (size_t i = 0; i < rounds * cases.size() && std::chrono::steady_clock::now() < end; ++i) {
    const Case& test = *cases[i % cases.size()];
    if (i == cases.size()) suspected.is_sanitized = false;
    InputResult result{.input = test.input(), .stored = std::make_shared<const Case>(test)};
    runner.run_solution(result, 1, suspected);
    if (is_failure(result.solution->verdict)) return result;
    if (setup.site().shares_process) suspected.earlier.push_back(test.arguments);
  }
  return std::nullopt;
}

}  // namespace judge
