#include "judge/verdict.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Verdict, WhereSeveralFitTheOrderIsFixed) {
  const Limits limits;
  Outcome outcome{.ending = Outcome::Ending::Returned,
                  .cpu_time = limits.time,
                  .memory_kb = limits.memory_mb * 1024};
  const auto verdict = [&] { return to_string(rule_on(outcome, limits).verdict); };
  EXPECT_EQ(verdict(), "AC");
  outcome.ending = Outcome::Ending::Crashed;
  EXPECT_EQ(verdict(), "RE");
  outcome.cpu_time += Seconds(0.001);
  EXPECT_EQ(verdict(), "TLE");
  outcome.stopped_for = Outcome::Stop::Printing;
  EXPECT_EQ(verdict(), "OLE");
  ++outcome.memory_kb;
  EXPECT_EQ(verdict(), "MLE");
  outcome.ending = Outcome::Ending::StackOverflow;
  EXPECT_EQ(verdict(), "RE");
}

}  // namespace
}  // namespace judge
