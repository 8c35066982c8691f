#include "report/failure.h"

#include <gmock/gmock.h>

#include "value/notation.h"

namespace judge {
namespace {

std::string shown(const Value& expected, const Value& received) {
  return "\n" + describe_failure({}, {}, &expected, {Verdict::WrongAnswer, received}, {});
}

Value strings(std::string_view text) {
  return parse_value(text, {Scalar::String, 1});
}

TEST(Failure, MakesSpacesAndControlCharactersVisible) {
  EXPECT_EQ(shown("a b\n", "a b \x07"), R"(
expected  "a·b\n"
received  "a·b·\x07"
              ^
)");
}

TEST(Failure, TellsApartValuesThatLookAlike) {
  EXPECT_EQ(shown(strings(R"({"a", "b"})"), strings(R"({"a,b"})")), R"(
expected  {"a", "b"}
received  {"a,b"}
             ^
)");
  EXPECT_EQ(shown(strings(R"({""})"), strings("{}")),
            "\nexpected  {\"\"}\nreceived  {}\n           ^\n");
}

TEST(Failure, CutsLongValuesAroundTheDifference) {
  Values numbers;
  for (int i = 0; i < 1000; ++i) numbers.emplace_back(i);
  Values wrong = numbers;
  wrong[500] = 7;
  EXPECT_EQ(shown(Value(numbers), Value(wrong)), R"(
expected  {..., 496, 497, 498, 499, 500, 501, 502, 503, 504, ...}
received  {..., 496, 497, 498, 499, 7, 501, 502, 503, 504, ...}
                                    ^
)");
  const std::string padding(5000, '.');
  EXPECT_THAT(shown(padding + "a" + padding, padding + "b" + padding),
              testing::MatchesRegex("\nexpected  ...\"\\.{28}a\\.{27}\"...\nreceived  "
                                    "...\"\\.{28}b\\.{27}\"...\n {42}\\^\n"));
}

TEST(Failure, ShowsAGridARowALine) {
  EXPECT_EQ(shown(strings(R"({"#.", ".."})"), strings(R"({"#.", ".#"})")), R"(
expected  "#."
          ".."
received  "#."
          ".#"
            ^
)");
}

}  // namespace
}  // namespace judge
