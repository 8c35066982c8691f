#include "problem/bound.h"

#include <gtest/gtest.h>

#include "testing/errors.h"

namespace judge {
namespace {

// With n = 7 and len(a) = 3.
Real value_of(std::string_view text) {
  return Bound::parse(text).evaluate(
      [](const Bound::Term& term) { return term.is_length ? 3 : 7; });
}

TEST(Bound, FollowsTheUsualArithmetic) {
  EXPECT_EQ(value_of("n-1"), 6);
  EXPECT_EQ(value_of("n * (n - 1) / 4"), 10);
  EXPECT_EQ(value_of("min(len(a), n) + max(1, 2)"), 5);
  EXPECT_EQ(value_of("-2^3^2"), -512);
  EXPECT_EQ(value_of("1e-1"), 0.1);
  EXPECT_EQ(static_cast<int64_t>(value_of("2^63-1")), INT64_MAX);
  EXPECT_EQ(static_cast<int64_t>(value_of("10^18+1")), 1'000'000'000'000'000'001);
}

TEST(Bound, SaysWhatIsWrongWithAFormula) {
  EXPECT_EQ(error_of([] { value_of("n +"); }), "a number or a parameter is missing");
  EXPECT_EQ(error_of([] { value_of("2 n"); }), "an operator is missing");
  EXPECT_EQ(error_of([] { value_of("abs(n)"); }), "the only functions are len, min and max");
}

}  // namespace
}  // namespace judge
