#include "challenge/slow_growth.h"

#include <algorithm>

#include "inputs/guide/scale.h"
#include "search/problem_generator.h"

namespace judge {
namespace {

constexpr double far_slower_factor = 10;

// At four times the size, a square loses four times as much as a line, and n log n a fifth more.
constexpr double faster_growth_factor = 2.5;

// A line takes four times as long. The reference may seem to gain less, for its fixed costs.
constexpr double min_own_growth = 7;

// Shorter times are mostly noise.
constexpr Seconds shortest_time_to_compare{20e-6};
constexpr int runs_to_time = 3;
constexpr Seconds time_to_repeat{0.3};

std::optional<SlowGrowth::Times> best_times(InputRunner& runner, const Values& input,
                                            const TimeShares& shares) {
  SlowGrowth::Times best{Seconds::max(), Seconds::max()};
  for (int i = 0; i < runs_to_time && (i == 0 || best.solution < time_to_repeat); ++i) {
    const InputResult result = runner.run(input, shares);
    if (!result.first_answer() || !result.solution || !result.solution->actual) return std::nullopt;
    best = {std::min(best.solution, result.solution->call_time),
            std::min(best.reference, result.first_answer()->result.call_time)};
  }
  return best;
}

double slowdown(SlowGrowth::Times times) {
  return std::max(times.solution, shortest_time_to_compare) /
         std::max(times.reference, shortest_time_to_compare);
}

}  // namespace

std::optional<SlowGrowth> find_slow_growth(const SearchSetup& setup, const InputSpace& space,
                                           const SearchSummary& summary,
                                           const InputResult& slowest) {
  const InputResult::ReferenceRun* reference = slowest.first_answer();
  if (reference == nullptr || !can_edit_inputs(setup.package.problem) ||
      slowdown({slowest.solution.value().call_time, reference->result.call_time}) <
          far_slower_factor)
    return std::nullopt;
  const std::optional<Values> smaller = quarter(space, space.to_draft(slowest.input));
  if (!smaller) return std::nullopt;
  InputRunner runner(setup);
  const auto whole = best_times(runner, slowest.input, {summary.reference_shares});
  const auto part = best_times(runner, *smaller, {summary.reference_shares});
  if (!whole || !part || whole->solution < min_own_growth * part->solution ||
      slowdown(*whole) < std::max(far_slower_factor, faster_growth_factor * slowdown(*part)))
    return std::nullopt;
  return SlowGrowth{slowest.input, *whole, *part};
}

}  // namespace judge
