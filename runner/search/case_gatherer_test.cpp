#include "search/case_gatherer.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "inputs/space/input_space.h"

namespace judge {
namespace {

// Of arrays whose lengths and answers depend on their turn.
std::vector<Case> gather(size_t count, const std::function<size_t(int)>& length,
                         const std::function<int(int)>& answer) {
  CaseGatherer gatherer(count, {});
  int turn = 0;
  while (gatherer.offer({Value(Values(length(turn), turn))}, answer(turn))) ++turn;
  return std::move(gatherer).cases();
}

TEST(CaseGatherer, KeepsAsManyOfEachSize) {
  const auto half_are_tiny = [](int turn) {
    return size_t{2} << (turn % 2 == 0 ? 0 : turn / 2 % 10);
  };
  std::map<size_t, int> lengths;
  for (const Case& test : gather(100, half_are_tiny, std::identity()))
    ++lengths[test.arguments[0].length()];
  EXPECT_EQ(lengths.size(), 10);
  for (const auto& [length, cases] : lengths) EXPECT_NEAR(cases, 10, 1) << length;
}

TEST(CaseGatherer, LetsNoAnswerCrowdOutTheOthers) {
  const std::vector<Case> cases = gather(
      100, [](int turn) { return size_t{2} << turn % 7; },
      [](int turn) { return turn % 4 == 0 ? turn : -1; });
  ASSERT_EQ(cases.size(), 100);
  EXPECT_LE(std::ranges::count(cases, Value(-1), &Case::expected), 25);
}

TEST(CaseGatherer, MakesRoomAmongTheLargeButKeepsTheLargest) {
  CaseGatherer gatherer(30, {});
  const auto length = [](int turn) { return size_t{2} << turn % 20; };
  int turn = 0;
  while (gatherer.offer({std::string(length(turn), static_cast<char>(turn))}, turn)) ++turn;
  const std::vector<Case> cases = std::move(gatherer).cases();
  ASSERT_EQ(cases.size(), 30);
  int64_t items = 0;
  for (const Case& test : cases) items += count_items(test.arguments);
  EXPECT_LT(items, 3'010'000);
  EXPECT_EQ(cases.back().arguments[0].length(), length(19));
}

}  // namespace
}  // namespace judge
