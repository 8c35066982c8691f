#include "challenge/input_sample.h"

#include "search/slow_inputs.h"

namespace judge {
namespace {

// The edges are among the first. Of the later inputs, each of the next hundreds gives one.
constexpr size_t first_inputs = 60;
constexpr size_t max_small_inputs = 100;

constexpr Seconds time_for_other_references{1};

}  // namespace

void InputSample::offer(const InputResult& passed) {
  const InputSize size = size_of(passed.input);
  const bool is_due = ++offered_ <= first_inputs || offered_ % 100 == 0;
  if (is_due && size.is_small() && small_.size() < max_small_inputs) small_.push_back(passed);
  if (size.items <= most_items_) return;
  most_items_ = size.items;
  largest_ = passed;
}

std::optional<InputResult> InputSample::find_disputed(const SearchSetup& setup,
                                                      const SearchSummary& summary) const {
  if (setup.references.members.size() < 2 || !largest_) return std::nullopt;
  const auto end = std::chrono::steady_clock::now() + time_for_other_references;
  std::vector<double> shares = summary.reference_shares;
  for (double& share : shares) share = std::min(share, trace_share);
  InputRunner runner(setup);
  for (size_t i = 0; i <= small_.size() && std::chrono::steady_clock::now() < end; ++i) {
    InputResult result = i < small_.size() ? small_[i] : *largest_;
    runner.ask_other_references(result, {shares});
    if (!result.is_valid()) return result;
  }
  return std::nullopt;
}

}  // namespace judge
