#include "judge/timing.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

Timing milliseconds(std::initializer_list<double> rounds, size_t cases = 1) {
  Timing timing{{}, cases};
  for (const double round : rounds) timing.rounds.emplace_back(round / 1000);
  return timing;
}

TEST(Timing, ADifferenceIsClearOnlyBeyondNoise) {
  EXPECT_TRUE(is_clearly_slower(milliseconds({20, 21, 25}), milliseconds({10, 11, 15})));
  EXPECT_FALSE(is_clearly_slower(milliseconds({14, 21, 25}), milliseconds({10, 11, 15})));
  EXPECT_FALSE(is_clearly_slower(milliseconds({103, 104, 105}), milliseconds({100, 101, 102})));
  EXPECT_FALSE(is_clearly_slower(milliseconds({2, 2, 2}, 100), milliseconds({1, 1, 1}, 100)));
  EXPECT_FALSE(is_clearly_slower(milliseconds({20}), milliseconds({10})));
}

}  // namespace
}  // namespace judge
