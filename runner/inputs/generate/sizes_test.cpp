// Which sizes the generator gives, and when.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "inputs/generate/cost.h"
#include "inputs/generate/draw.h"
#include "inputs/generate/generator.h"
#include "inputs/space/extents.h"
#include "inputs/test_samples.h"

namespace judge {
namespace {

// Calls `visit` with each attempt's number and the first argument of its input.
template <class Visit>
void for_each_attempt(const Problem& problem, int64_t small_draws, int attempts, Visit visit) {
  const InputSpace space(problem);
  Generator generator(space, 1, small_draws);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (const std::optional<Values> input = generator.next()) visit(attempt, (*input)[0]);
  }
}

Problem array_of_up_to(const std::string& length) {
  return taking({parameter("int[]", "a", between("1", "10^9"), {sized("1", length)})});
}

TEST(Sizes, OfASampleFillEachDecadeAlike) {
  std::map<size_t, int> decades;
  for_each_attempt(array_of_up_to("9999"), small_draws_of_a_sample, 200,
                   [&](int, const Value& a) { ++decades[std::to_string(a.length()).size()]; });
  for (const size_t digits : {2, 3, 4}) EXPECT_NEAR(decades[digits], 40, 10) << digits;
}

TEST(Sizes, OfASearchLeaveNoOctaveOutAndHalfOfTheCostToSmallOnes) {
  constexpr int attempts = 3000;
  std::set<int> octaves;
  int64_t large_cost = 0;
  for_each_attempt(array_of_up_to("30000"), 200, attempts, [&](int, const Value& a) {
    octaves.insert(static_cast<int>(std::bit_width(a.length())));
    large_cost += cost_of(a);
  });
  EXPECT_EQ(octaves.size(), 15);
  EXPECT_LT(large_cost, attempts * cost_of_a_run);
}

TEST(Sizes, OfTheLargestComeEarlyInEachShape) {
  std::set<std::string> shapes;
  for_each_attempt(array_of_up_to("20000"), 200, 80, [&](int, const Value& a) {
    const auto& all = a.as<Values>();
    if (all.size() < 20'000) return;
    if (std::is_sorted(all.begin(), all.end())) {
      shapes.insert(all.front() == all.back() ? "equal" : "sorted");
    } else {
      shapes.insert(std::is_sorted(all.rbegin(), all.rend()) ? "reversed" : "mixed");
    }
  });
  EXPECT_THAT(shapes, testing::ElementsAre("equal", "mixed", "reversed", "sorted"));
}

TEST(Sizes, OfSeveralTestsGiveOneOfThemAllThatTheirSumAllows) {
  const InputSpace space(samples::trees_with_nodes_in_all("3000"));
  Random random(1);
  const DrawStrategy broad{
      .lengths = Lengths::Longest, .numbers = Numbers::Lowest, .proportions = Proportions::Broad};
  EXPECT_EQ(draw_valid(space, broad, random).value()[0], Value(Values{3000}));
  EXPECT_EQ(hull_of(space.book().variables()[0].parts[0], space.book()).high, 3000);
}

TEST(Sizes, OfADenseGraphHaveFewNodesAndAllTheEdges) {
  const InputSpace space(samples::edge_rows(R"("simple": true)"));
  Random random(1);
  const Values input =
      draw_valid(space, {.lengths = Lengths::Longest, .graph = GraphShape::Dense}, random).value();
  EXPECT_EQ(input[0], Value(12));
  EXPECT_EQ(input[1].length(), 60);
}

TEST(Sizes, OfDistinctPairsAreTheLargestWhateverTheirNumbers) {
  const InputSpace space(taking(
      {samples::number("n", "1", "200"),
       parameter("int[][]", "e", between("0", "n - 1"), {sized("0", "300"), sized("2", "2")})},
      R"({"distinct": ["e[i][0]", "e[i][1]"]})"));
  Random random(1);
  const DrawStrategy lowest{.lengths = Lengths::Longest, .numbers = Numbers::Lowest};
  EXPECT_EQ(draw_valid(space, lowest, random).value()[1].length(), 300);
}

}  // namespace
}  // namespace judge
