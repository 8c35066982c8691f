#include "challenge/shrink_failure.h"

#include <algorithm>

#include "judge/answer.h"
#include "problem/form.h"

namespace judge {
namespace {

// Even a short search deserves a readable counterexample.
constexpr Seconds min_shrinking_time{5};

// Filling the memory or the output takes long, and cannot be cut short as a TLE can.
constexpr Seconds time_to_shrink_an_overflow{2.5};

// A near miss shows that it slows down by degrees, so a small input is unlikely to be a TLE.
constexpr Seconds time_after_a_near_miss{0.5};

// A try gets this many times the solution's usual time, and a margin for the noise in measuring it.
constexpr double usual_time_factor = 4;
constexpr Seconds usual_time_margin{0.02};

// Of the time limit. Most tries at a TLE use up their share, so theirs is smaller.
constexpr double min_share_for_a_tle = 0.01;
constexpr double min_share_otherwise = 0.1;

// Shrinks a failure with runs that are cut short, so that no try waits out the whole time limit.
//
// A TLE is shrunk against a small part of the limit, and the result is then run against the whole.
// So a solution that hangs gets a small input, while one that is merely slow keeps its large one:
// the smallest that is over the limit would take minutes to find, and pass on the next run.
class FailureShrinker {
 public:
  FailureShrinker(const SearchSetup& setup, const SearchSummary& summary, InputResult found,
                  Seconds time)
      : setup_(setup),
        runner_(setup),
        found_(std::move(found)),
        verdict_(found_.solution.value().verdict),
        is_certain_(uncertainty_of(setup, found_) == Uncertainty::None),
        reference_shares_(summary.reference_shares),
        time_(std::max(time, min_shrinking_time)) {
    if (verdict_ == Verdict::MemoryLimit || verdict_ == Verdict::OutputLimit)
      time_ = time_to_shrink_an_overflow;
    Seconds usual = is_slow() ? summary.fastest_solution : found_.solution->cpu_time;
    // If the first input was too slow already, there is no telling what is usual.
    if (is_slow() && summary.tried == 1) usual = {};
    solution_share_ = std::clamp(setup.share_of(usual_time_factor * usual + usual_time_margin),
                                 is_slow() ? min_share_for_a_tle : min_share_otherwise, 1.0);
  }

  Counterexample run(InputSource& source, const InputTest& is_allowed) && {
    const InputTest fails = [&](const Values& input) {
      return is_allowed(input) && still_fails(input);
    };
    std::optional<Values> start = calls_up_to_mistake(setup_.package.problem, found_);
    if (!start || !fails(*start)) start = found_.input;
    const Shrunk shrunk = source.shrink(*start, fails, [&] { return elapsed() < time_; });
    if (!smallest_) return {std::move(found_), shrunk.is_smallest};
    if (is_about_answer()) return {std::move(*smallest_), shrunk.is_smallest};
    InputResult last = runner_.run(shrunk.input, {reference_shares_, is_slow() ? 1.0 : 0.0});
    if (!is_slow()) {
      last.solution = std::move(smallest_->solution);
      last.circumstances = std::move(smallest_->circumstances);
    }
    if (is_the_same_failure(last) && is_as_certain(last))
      return {std::move(last), shrunk.is_smallest};
    return {std::move(found_), false};
  }

 private:
  bool is_about_answer() const {
    return verdict_ == Verdict::WrongAnswer || verdict_ == Verdict::Unsure;
  }
  bool is_slow() const { return verdict_ == Verdict::TimeLimit; }
  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

  bool is_the_same_failure(const InputResult& tried) const {
    return tried.has_failed() && tried.solution->verdict == verdict_;
  }

  bool is_as_certain(InputResult& tried) {
    runner_.cross_check(tried, {reference_shares_});
    return tried.is_valid() && (!is_certain_ || uncertainty_of(setup_, tried) == Uncertainty::None);
  }

  bool still_fails(const Values& input) {
    // A reference's answer is the best sign that an input is valid.
    const bool needs_reference =
        is_about_answer() || (setup_.needs_an_answer() && found_.expected());
    InputResult tried = runner_.run(
        input, {needs_reference ? reference_shares_ : std::vector<double>(), solution_share_},
        found_.circumstances);
    if (!tried.solution) return false;
    // The inputs of a TLE stay large, so the other references wait for the last.
    if (is_the_same_failure(tried) && (is_slow() || !needs_reference || is_as_certain(tried))) {
      smallest_ = std::move(tried);
      return true;
    }
    if (is_slow() && setup_.share_of(tried.solution->cpu_time) > solution_share_ / 2) {
      time_ = std::min(time_, elapsed() + time_after_a_near_miss);
    }
    return false;
  }

  const SearchSetup& setup_;
  InputRunner runner_;
  InputResult found_;
  Verdict verdict_;
  bool is_certain_;
  std::vector<double> reference_shares_;
  double solution_share_ = 1;
  Seconds time_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<InputResult> smallest_;
};

}  // namespace

std::optional<Values> calls_up_to_mistake(const Problem& problem, const InputResult& found) {
  if (found.expected() == nullptr || !found.solution->actual) return std::nullopt;
  const ProblemForm& form = problem.signature.form();
  const std::vector<Call> calls = form.calls(problem.signature, found.input);
  const std::optional<size_t> wrong = first_wrong_call(problem, form.results(*found.expected()),
                                                       form.results(*found.solution->actual));
  if (!wrong || *wrong + 1 == calls.size()) return std::nullopt;
  return form.arguments(problem.signature, std::span(calls).first(*wrong + 1));
}

InputResult without_needless_calls(const SearchSetup& setup, InputResult found) {
  InputRunner runner(setup);
  for (size_t i = 0; i < found.circumstances.earlier.size();) {
    Circumstances fewer = found.circumstances;
    fewer.earlier.erase(fewer.earlier.begin() + static_cast<ptrdiff_t>(i));
    InputResult tried = found;
    runner.run_solution(tried, 1, fewer);
    if (tried.solution->verdict == found.solution->verdict) {
      found = std::move(tried);
    } else {
      ++i;
    }
  }
  return found;
}

Counterexample shrink_failure(const SearchSetup& setup, InputSource& source,
                              const SearchSummary& summary, InputResult found, Seconds time,
                              const InputTest& is_allowed) {
  found = without_needless_calls(setup, std::move(found));
  return FailureShrinker(setup, summary, std::move(found), time).run(source, is_allowed);
}

}  // namespace judge
