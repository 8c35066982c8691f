#include "judge/answer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "judge/output.h"
#include "problem/form.h"
#include "value/notation.h"

namespace judge {
namespace {

// Two right ways to a large number differ by rounding, so no absolute tolerance is finer than this
// share of it.
constexpr double rounding_error = 1e-13;

bool is_close(double expected, double received, Tolerance tolerance) {
  if (Value(expected) == Value(received)) return true;
  if (!std::isfinite(expected) || !std::isfinite(received)) return false;
  const double relative =
      tolerance.is_absolute ? std::min(tolerance.error, rounding_error) : tolerance.error;
  return std::abs(expected - received) < std::max(tolerance.error, relative * std::abs(expected));
}

std::string describe_difference(const Value* expected, const Value* received, const Place& place) {
  std::string path;
  for (const size_t index : place) {
    const bool is_text = expected->is<std::string>();
    const std::string whole = path.empty() ? "" : fmt::format("element {} ", path);
    if (index == std::min(expected->length(), received->length())) {
      return fmt::format("{}has {}, not {}", whole,
                         counted(received->length(), is_text ? "character" : "element"),
                         with_commas(expected->length()));
    }
    if (is_text) return fmt::format("{}differs at character {}", whole, index);
    path += fmt::format("[{}]", index);
    expected = &expected->as<Values>()[index];
    received = &received->as<Values>()[index];
  }
  const std::string subject = path.empty() ? "" : fmt::format("element {} ", path);
  if (!expected->is<double>()) return subject.empty() ? "" : subject + "differs";
  const double error = std::abs(expected->as<double>() - received->as<double>());
  return std::isfinite(error) ? fmt::format("{}is off by {:.2g}", subject, error)
                              : subject + "is not the same number";
}

bool holds_double(const Value& value) {
  return value.is<double>() ||
         (value.is<Values>() && std::ranges::any_of(value.as<Values>(), holds_double));
}

// Pairs off rows of doubles, which the tolerance lets sort differently on the two sides.
class Pairing {
 public:
  Pairing(const Values& expected, const Values& received, Tolerance tolerance)
      : expected_(expected),
        received_(received),
        tolerance_(tolerance),
        partner_(received.size()) {}

  bool is_complete() {
    for (size_t row = 0; row < expected_.size(); ++row) {
      tried_.assign(received_.size(), false);
      if (!match(row)) return false;
    }
    return true;
  }

 private:
  bool match(size_t row) {
    for (size_t step = 0; step < received_.size(); ++step) {
      const size_t other = (row + step) % received_.size();
      if (tried_[other] || first_difference(expected_[row], received_[other], tolerance_)) continue;
      tried_[other] = true;
      if (partner_[other] && !match(*partner_[other])) continue;
      partner_[other] = row;
      return true;
    }
    return false;
  }

  const Values& expected_;
  const Values& received_;
  Tolerance tolerance_;
  std::vector<std::optional<size_t>> partner_;
  std::vector<bool> tried_;
};

std::optional<std::string> find_mistake_in_any_order(Values expected, Values received,
                                                     Tolerance tolerance, ValueStyle style) {
  if (expected.size() != received.size()) {
    return fmt::format("has {}, not {}", counted(received.size(), "element"),
                       with_commas(expected.size()));
  }
  std::sort(expected.begin(), expected.end());
  std::sort(received.begin(), received.end());
  for (size_t i = 0; i < expected.size(); ++i) {
    if (!first_difference(expected[i], received[i], tolerance)) continue;
    const bool may_be_misordered =
        expected[i].is<Values>() && std::ranges::any_of(expected, holds_double);
    if (may_be_misordered && Pairing(expected, received, tolerance).is_complete()) break;
    const bool is_missing = expected[i] < received[i];
    return fmt::format("any order will do, but {} is {}",
                       abbreviate(to_text(is_missing ? expected[i] : received[i], style), 60),
                       is_missing ? "missing" : "one too many");
  }
  return std::nullopt;
}

Value with_sorted_rows(Value rows) {
  for (Value& row : rows.as<Values>()) {
    if (row.is<Values>()) std::sort(row.as<Values>().begin(), row.as<Values>().end());
  }
  return rows;
}

Checker with_unknown_orders_freed(Checker checker) {
  for (OrderRule* order : {&checker.order, &checker.inner_order}) {
    if (*order == OrderRule::Unknown) *order = OrderRule::Any;
  }
  return checker;
}

}  // namespace

std::optional<Place> first_difference(const Value& expected, const Value& received,
                                      Tolerance tolerance) {
  if (expected.is<Values>() != received.is<Values>()) return Place{};
  if (expected.is<Values>()) {
    const size_t common = std::min(expected.length(), received.length());
    for (size_t i = 0; i < common; ++i) {
      if (auto place =
              first_difference(expected.as<Values>()[i], received.as<Values>()[i], tolerance)) {
        place->insert(place->begin(), i);
        return place;
      }
    }
    return expected.length() == received.length() ? std::nullopt : std::optional(Place{common});
  }
  if (expected.is<double>() ? is_close(expected.as<double>(), received.as<double>(), tolerance)
                            : expected == received) {
    return std::nullopt;
  }
  if (!expected.is<std::string>()) return Place{};
  const auto& ours = expected.as<std::string>();
  const auto& theirs = received.as<std::string>();
  const auto stop = std::ranges::mismatch(ours, theirs).in1;
  return Place{static_cast<size_t>(stop - ours.begin())};
}

std::optional<std::string> find_mistake(const Value& expected, const Value& received,
                                        const Checker& checker, ValueStyle style) {
  const std::optional<Place> place = first_difference(expected, received, checker.tolerance);
  if (!place) return std::nullopt;
  if (checker.inner_order == OrderRule::Any && expected.is<Values>()) {
    return find_mistake(with_sorted_rows(expected), with_sorted_rows(received),
                        {checker.tolerance, checker.order}, style);
  }
  if (checker.order != OrderRule::Any || !expected.is<Values>()) {
    return describe_difference(&expected, &received, *place);
  }
  return find_mistake_in_any_order(expected.as<Values>(), received.as<Values>(), checker.tolerance,
                                   style);
}

Ruling check_result(const Problem& problem, const Value& expected, const Value& received) {
  const Checker& checker = problem.checker;
  const Site& site = *problem.signature.site;
  auto mistake = site.runs_programs
                     ? find_wrong_token(blocks_of(expected.as<std::string>()),
                                        blocks_of(received.as<std::string>()), checker.tokens)
                     : find_mistake(expected, received, checker, site.value_style);
  if (!mistake) return {};
  if (problem.needs_checker) return {Verdict::Unsure, std::move(*mistake)};
  const Checker freed = with_unknown_orders_freed(checker);
  if (freed != checker && !find_mistake(expected, received, freed))
    return {Verdict::Unsure, "has the expected elements in another order"};
  return {Verdict::WrongAnswer, std::move(*mistake)};
}

std::optional<size_t> first_wrong_call(const Problem& problem, std::span<const Value> expected,
                                       std::span<const Value> received) {
  std::optional<size_t> first_unsure;
  for (size_t i = 0; i < expected.size(); ++i) {
    const Verdict verdict = check_result(problem, expected[i], received[i]).verdict;
    if (verdict == Verdict::WrongAnswer) return i;
    if (verdict == Verdict::Unsure && !first_unsure) first_unsure = i;
  }
  return first_unsure;
}

Ruling check_answer(const Problem& problem, const Values& arguments, const Value& expected,
                    const Value& received) {
  const ProblemForm& form = problem.signature.form();
  const std::span<const Value> ours = form.results(expected);
  const std::span<const Value> theirs = form.results(received);
  const std::optional<size_t> wrong = first_wrong_call(problem, ours, theirs);
  if (!wrong) return {};
  auto [verdict, difference] = check_result(problem, ours[*wrong], theirs[*wrong]);
  return {verdict, form.describe(problem.signature, arguments,
                                 {*wrong, ours[*wrong], theirs[*wrong], std::move(difference)})};
}

}  // namespace judge
