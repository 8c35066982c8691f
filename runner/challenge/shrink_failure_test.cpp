#include "challenge/shrink_failure.h"

#include <gtest/gtest.h>

#include "problem/form.h"

namespace judge {
namespace {

TEST(ShrinkFailure, StartsFromTheCallsUpToTheFirstWrongResult) {
  const auto list = [](std::string_view text) { return parse_value(text, {Scalar::Any}); };
  const Problem problem{
      .signature = class_signature("Tally", {}, {{.name = "next", .returns = Type{Scalar::Int}}})};
  const InputResult found{
      .input = {list(R"(["Tally", "next", "next", "next"])"), list("[[], [], [], []]")},
      .references = {{0, {Verdict::Accepted, list("[null, 1, 2, 3]")}}},
      .solution = CaseResult{.actual = list("[null, 1, 1, 1]")}};
  EXPECT_EQ(calls_up_to_mistake(problem, found),
            (Values{list(R"(["Tally", "next", "next"])"), list("[[], [], []]")}));
  EXPECT_EQ(calls_up_to_mistake(Problem(), found), std::nullopt);
}

}  // namespace
}  // namespace judge
