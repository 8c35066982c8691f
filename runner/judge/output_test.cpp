#include "judge/output.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

bool outputs_match(const std::string& expected, const std::string& received,
                   const TokenRules& rules = {}) {
  return !find_wrong_token(blocks_of(expected), blocks_of(received), rules);
}

TEST(Output, SpacingAndLineEndsDoNotCountUnlessTheyAreSaidTo) {
  EXPECT_TRUE(outputs_match("1 2\n3\n", " 1\r\n2 3"));
  EXPECT_FALSE(outputs_match("1 2", "12"));
  EXPECT_FALSE(outputs_match("1", ""));
  EXPECT_TRUE(outputs_match("1 2\n3\n", "1 2\r\n3", {.has_exact_spacing = true}));
  EXPECT_FALSE(outputs_match("1 2\n", "1  2\n", {.has_exact_spacing = true}));
}

TEST(Output, NumbersAreTextWithoutATolerance) {
  EXPECT_FALSE(outputs_match("1.0", "1"));
  EXPECT_TRUE(outputs_match("1000", "1.0005e3", {.relative_tolerance = 0.001}));
  EXPECT_FALSE(outputs_match("1000", "1000.5", {.absolute_tolerance = 0.001}));
  EXPECT_FALSE(outputs_match("1", "nan", {.absolute_tolerance = 1}));
  EXPECT_FALSE(outputs_match("YES", "yes"));
  EXPECT_TRUE(outputs_match("YES", "yes", {.ignores_case = true}));
}

TEST(Output, ALongTokenIsNotTwoTokens) {
  const std::string half(1 << 16, 'a');
  EXPECT_TRUE(outputs_match(half + half, half + half + "\n"));
  EXPECT_FALSE(outputs_match(half + half, half + " " + half));
}

}  // namespace
}  // namespace judge
