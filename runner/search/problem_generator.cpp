#include "search/problem_generator.h"

#include <unordered_set>

#include "rules/random.h"
#include "search/generator_class.h"
#include "search/input_runner.h"

namespace judge {
namespace {

constexpr int64_t max_small_attempts = 50;
constexpr int64_t largest_after_the_small = 4;
constexpr int64_t max_repeats_in_a_row = 500;
constexpr int attempts_at_a_smaller_size = 30;
constexpr int max_repeats_at_a_size = 4;

// With this as the average, large inputs get a share of the time and cannot crowd out small ones.
constexpr int64_t average_generated_items = 2000;

class ProblemGenerator : public InputSource {
 public:
  ProblemGenerator(Judge& judge, const Package& package, InputPlan plan)
      : package_(package),
        space_(package.problem),
        generator_(judge, package, package.problem.generator),
        random_(plan.seed),
        small_attempts_(std::min(plan.small_inputs, max_small_attempts)) {}

  const InputSpace& space() const override { return space_; }

  std::optional<Values> next() override {
    Values input = generate(next_size());
    ++attempts_;
    items_ += count_items(input);
    const bool is_new = given_.insert(digest(input)).second;
    repeats_in_a_row_ = is_new ? 0 : repeats_in_a_row_ + 1;
    return is_new ? std::optional(std::move(input)) : std::nullopt;
  }

  std::optional<Values> at_size(int size) override { return generate(size); }

  bool is_finished() const override { return repeats_in_a_row_ >= max_repeats_in_a_row; }

  Shrunk shrink(Values input, const InputTest& still_fails,
                const std::function<bool()>& has_time) override {
    input = ask_for_smaller(std::move(input), still_fails, has_time);
    if (!can_edit_inputs(package_.problem)) return {std::move(input), false};

    // Where a bound is missing, the validator stands in for it, and the input tells the rest.
    const InputSpace space(package_.problem, {input});
    return judge::shrink(space, std::move(input), still_fails, has_time);
  }

 private:
  int next_size() {
    if (attempts_ < small_attempts_)
      return static_cast<int>(attempts_ * (largest_small_size + 1) / small_attempts_);
    if (attempts_ < small_attempts_ + largest_after_the_small) return largest_size;
    const bool can_afford_large =
        items_ <= attempts_ * average_generated_items || repeats_in_a_row_ > 0;
    if (!can_afford_large || random_.one_in(3))
      return static_cast<int>(random_.below(largest_small_size + 1));
    return random_.one_in(6) ? largest_size : static_cast<int>(random_.below(largest_size));
  }

  // Goes up the sizes, until one has a failure or gives nothing smaller than `input`.
  Values ask_for_smaller(Values input, const InputTest& still_fails,
                         const std::function<bool()>& has_time) {
    std::unordered_set<size_t> seen;
    bool goes_on = true;
    for (int size = 0; size <= largest_size && goes_on; ++size) {
      bool gave_smaller = false;
      int repeats = 0;
      for (int attempt = 0;
           attempt < attempts_at_a_smaller_size && repeats < max_repeats_at_a_size && has_time();
           ++attempt) {
        Values candidate = generate(size);
        const bool is_new = seen.insert(digest(candidate)).second;
        repeats = is_new ? 0 : repeats + 1;
        if (!is_smaller(candidate, input)) continue;
        gave_smaller = true;
        if (!is_new || !still_fails(candidate)) continue;
        input = std::move(candidate);
        goes_on = false;
      }
      goes_on = goes_on && gave_smaller;
    }
    return input;
  }

  Values generate(int size) { return generator_.generate(random_.within({0, INT32_MAX}), size); }

  const Package& package_;
  InputSpace space_;
  GeneratorClass generator_;
  Random random_;
  int64_t small_attempts_;
  std::unordered_set<size_t> given_;
  int64_t attempts_ = 0;
  int64_t items_ = 0;
  int64_t repeats_in_a_row_ = 0;
};

}  // namespace

bool can_edit_inputs(const Problem& problem) {
  return problem.generator.empty() ||
         (!problem.validator.empty() && problem.constraints.unread.empty());
}

std::unique_ptr<InputSource> open_problem_generator(Judge& judge, const Package& package,
                                                    InputPlan plan) {
  return std::make_unique<ProblemGenerator>(judge, package, plan);
}

}  // namespace judge
