// Cases that are drawn from a seed, and a language's own time limit.

#include <numeric>

#include "e2e/scenario.h"

namespace judge {
namespace {

class SeededSets : public Scenario {
 protected:
  void sum_problem(const char* sets, Json more = Json::object()) const {
    more["parameters"] =
        Json::parse(R"([{"name": "a", "type": "int[]", "max_length": 500, "min": 1, "max": 99}])");
    more["reference"] = "sum.py";
    more["seeded_sets"] = Json::parse(sets);
    problem("int f(int[] a)", "[]", more);
    write("solution/P/sum.py", python("sum(a)"));
  }

  static std::string python(const std::string& answer) {
    return "class P:\n  def f(self, a): return " + answer + "\n";
  }

  // A report shows only the cases that fail.
  Json cases() const { return result_of("never.py", python("-1"))["cases"]; }
};

TEST_F(SeededSets, EachSetKeepsItsOwnConstraintsAndTheProblems) {
  sum_problem(R"({"few": {"count": 20, "parameters": {"a": {"max_length": 4, "max": 1000}},
                          "rules": ["sum(a) % 2 == 0"]},
                  "long": {"count": 2, "largest": true}})");
  const Json made = cases();
  ASSERT_EQ(made.size(), 22);
  for (const Json& test : made) {
    const std::vector<int> a = test["args"][0];
    const int sum = std::accumulate(a.begin(), a.end(), 0);
    EXPECT_EQ(test["expected"], sum);
    EXPECT_THAT(a, testing::Each(testing::Le(99)));
    const bool is_long = test["name"].get<std::string>().starts_with("long/");
    EXPECT_TRUE(is_long ? a.size() == 500 : a.size() <= 4 && sum % 2 == 0) << test;
  }
}

TEST_F(SeededSets, TheSameCasesComeFromAnEmptyCacheAndNewAnswersFromANewReference) {
  sum_problem(R"({"some": {"count": 5}})");
  const Json first = cases();
  environment.push_back("XDG_CACHE_HOME=" + path("cache").string());
  const Json again = cases();
  for (size_t i = 0; i < 5; ++i) EXPECT_EQ(again[i]["args"], first[i]["args"]);
  write("solution/P/sum.py", python("7"));
  EXPECT_EQ(cases()[4]["expected"], 7);
}

TEST_F(SeededSets, AGeneratorGetsEachSeedInTurn) {
  sum_problem(R"({"made": {"count": 3, "largest": true, "generator": "g.py"}})");
  write("testdata/P/g.py",
        "class Generator:\n  def generate(self, seed, size): return str([[seed + 1, size - 1]])\n");
  EXPECT_EQ(cases()[2]["args"], Json::parse("[[3, 99]]"));
}

TEST_F(SeededSets, AFailingReferenceOrAnEmptySetIsAnErrorAndNoVerdict) {
  write("mine.py", python("sum(a)"));
  sum_problem(R"({"none": {"count": 2, "largest": true, "parameters": {"a": {"max_length": 3}},
                           "rules": ["sum(a) < 0"]}})");
  const Finished empty = judge({"test", "mine.py"});
  EXPECT_EQ(empty.code, 2) << empty;
  EXPECT_THAT(empty.err, HasSubstr("no valid input for the seeded set none"));
  sum_problem(R"({"some": {"count": 5}})");
  write("solution/P/sum.py", python("1 // 0"));
  EXPECT_EQ(judge({"test", "mine.py"}).code, 3);
}

TEST_F(SeededSets, AFaultySetIsRefusedWithItsPlace) {
  sum_problem(R"({"some": {"count": 5, "parameters": {"b": {"max": 3}}}})");
  const Finished run = judge({"test"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, testing::ContainsRegex("problem.json:[0-9]+:[0-9]+: .*\"b\""));
}

using TimeFactors = Scenario;

TEST_F(TimeFactors, GiveMoreTimeOnlyToTheirLanguage) {
  const std::string spinner =
      "import time\nclass P:\n  def f(self):\n    end = time.process_time() + 0.2\n"
      "    while time.process_time() < end: pass\n    return 1\n";
  for (const auto& [language, verdict] : {std::pair("python", "AC"), std::pair("java", "TLE")}) {
    problem("int f()", R"([{"args": [], "expected": 1}])",
            {{"time_limit_seconds", 0.1}, {"time_factors", {{language, 50}}}});
    EXPECT_EQ(result_of("spin.py", spinner)["verdict"], verdict);
  }
}

}  // namespace
}  // namespace judge
