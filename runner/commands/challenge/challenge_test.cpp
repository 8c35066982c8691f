#include "challenge/challenge.h"

#include "commands/challenge/challenge_view.h"
#include "inputs/guide/distance.h"
#include "testing/scratch_problem.h"

namespace judge {
namespace {

constexpr std::string_view digit = R"("type": "int", "min": 0, "max": 9)";
constexpr std::string_view one_is_one = R"([{"args": [1], "expected": 1}])";

class Challenging : public ScratchProblem {
 protected:
  // Searches until the inputs run out. Without `reference`, there is none.
  ChallengeResult run(std::string_view body, std::string_view reference = "") {
    const Submission mine = submission(body);
    std::vector<fs::path> trusted = named;
    if (!reference.empty()) trusted.push_back(solution("right.py", reference));
    ChallengeResult result = challenge(judge, mine, {trusted, 1, {Seconds(200)}}, notify);
    text = format_challenge({mine, result, 1}, {});
    json = challenge_json({mine, result, 1});
    return result;
  }

  void generator(std::string_view body) const {
    write("generator.py",
          fmt::format("class Generator:\n  def generate(self, seed, size): {}\n", body));
  }

  static std::string find_of(const ChallengeResult& result) {
    if (!result.counterexample) return "nothing";
    const InputResult& found = result.counterexample->result;
    return fmt::format("{} {}", to_string(found.solution->verdict), to_text(found.input[0]));
  }

  std::vector<fs::path> named;
  std::string text;
  std::string json;
};

TEST_F(Challenging, ConfirmsAFindWhereAllConstraintsAreKnown) {
  problem(digit, one_is_one);
  EXPECT_EQ(find_of(run("return min(x, 6)", "return x")), "WA 7");
  EXPECT_THAT(text + json, Not(HasSubstr("unconfirmed")));
}

TEST_F(Challenging, SaysWhatItCoveredAndThatItWasAllSmall) {
  problem(R"("type": "int[]", "max_length": 1000, "min": 0, "max": 9)", "[]",
          R"("generator": "generator.py", "unread_constraints": ["All are 3."])");
  generator("return str([[3] * min(size, 4)])");
  EXPECT_EQ(find_of(run("return 0", "return 0")), "nothing");
  EXPECT_THAT(text, testing::ContainsRegex("len.x. +0 to 4 +0 to 1,000"));
  EXPECT_THAT(text, HasSubstr("Only small inputs"));
  EXPECT_THAT(json, HasSubstr(R"("small_inputs_only": true)"));
}

TEST_F(Challenging, GuessesAMissingBoundFromTheStoredCases) {
  problem(R"("type": "int")", R"([{"args": [1], "expected": 1}, {"args": [20], "expected": 20}])");
  EXPECT_EQ(find_of(run("return 0 if 9 < x < 20 else x", "return x")), "WA 10");
  EXPECT_THAT(text, testing::AllOf(HasSubstr("unconfirmed"), HasSubstr("bounds were guessed")));
}

TEST_F(Challenging, SetsAsideWhatCrashesTheReferenceWhereASentenceIsUnread) {
  problem(digit, R"([{"args": [0], "expected": 0}, {"args": [9], "expected": 9}])",
          R"("unread_constraints": ["x is no four."])");
  const std::string reference = "assert x != 4; return x";
  EXPECT_EQ(run(reference, reference).summary.set_aside, 1);
  EXPECT_THAT(text, HasSubstr("set aside as probably invalid. The first: f(4)"));
  EXPECT_EQ(find_of(run("return x if x < 4 or x == 9 else -1", reference)), "WA 5");
  EXPECT_THAT(text, testing::AllOf(HasSubstr("unconfirmed"), HasSubstr("- x is no four.")));
  EXPECT_THAT(json, HasSubstr(R"("unconfirmed": true)"));
}

TEST_F(Challenging, TrustsNoReferenceThatFailsACaseOfAnySet) {
  problem(digit, one_is_one);
  write("system.json", R"([{"args": [2], "expected": 2}, {"args": [8], "expected": 8}])");
  EXPECT_THAT(error_of([&] { run("return x", "return x % 8"); }),
              HasSubstr("the reference is wrong on system/1"));
  EXPECT_THAT(error_of([&] { run("return x", "assert x < 8; return x"); }),
              HasSubstr("the reference failed on system/1"));
}

TEST_F(Challenging, TrustsTheOtherSolutionsWhereTheyAgree) {
  problem(digit, one_is_one);
  solution("a.py", "return x");
  solution("b.py", "return x if x != 7 else 0");
  solution("broken.py", "return (");
  solution("old.py", "return 0");
  solution("slow.py", "return 1  # judge: expect TLE");
  EXPECT_EQ(find_of(run("return min(x, 6)")), "WA 8");
  EXPECT_THAT(text + json, Not(HasSubstr("unconfirmed")));
  EXPECT_THAT(text, HasSubstr("References: a.py, b.py.\n  Passed over: broken.py does not build or "
                              "run; old.py fails examples/0.\n"));

  const ChallengeResult disputed = run("return x if x != 7 else 1");
  EXPECT_EQ(find_of(disputed), "nothing");
  EXPECT_FALSE(disputed.is_exhaustive());
  EXPECT_THAT(text, HasSubstr("The first: f(7)\n    a.py and b.py disagree"));
}

TEST_F(Challenging, ConfirmsNoWrongAnswerByOneUnnamedSolution) {
  problem(digit, one_is_one);
  solution("a.py", "return x");
  solution("copy.py", "return  x  # the same again");
  const ChallengeResult wrong = run("return min(x, 6)");
  EXPECT_EQ(find_of(wrong), "WA 7");
  EXPECT_EQ(wrong.uncertainty, Uncertainty::LoneReference);
  EXPECT_NE(why_not_to_save(wrong), "");

  const ChallengeResult crash = run("assert x < 9; return min(x, 1)");
  EXPECT_EQ(find_of(crash), "RE 9");
  EXPECT_FALSE(crash.is_unconfirmed());

  EXPECT_EQ(find_of(run("return +x")), "nothing");
  EXPECT_THAT(text, testing::StartsWith("?"));
}

TEST_F(Challenging, SetsAsideWhatOneOfSeveralNamedReferencesCrashesOn) {
  problem(digit, one_is_one);
  named = {solution("a.py", "return x"), solution("b.py", "assert x != 7; return x")};
  EXPECT_EQ(find_of(run("return min(x, 6)")), "WA 8");
}

TEST_F(Challenging, ComparesNoSolutionWithItself) {
  problem(digit, one_is_one);
  const Submission mine = submission("return x");
  const ChallengeRequest request{{mine.solution.source.path}, 1, {Seconds(200)}};
  EXPECT_EQ(challenge(judge, mine, request, notify).summary.answered, 0);
}

TEST_F(Challenging, SavesNoCrashWhoseAnswerTheReferencesDispute) {
  problem(digit, one_is_one);
  named = {solution("old.py", "return min(x, 6)")};
  const ChallengeResult result = run("return x + 0 // (9 - x)", "return x");
  EXPECT_EQ(find_of(result), "RE 9");
  EXPECT_NE(why_not_to_save(result), "");
}

TEST_F(Challenging, SaysSoIfOnlyTheFirstReferenceAgrees) {
  problem(digit, one_is_one);
  named = {solution("old.py", "return min(x, 6)")};
  EXPECT_EQ(find_of(run("return x if x < 6 else 6", "return x")), "nothing");
  EXPECT_THAT(text,
              testing::AllOf(testing::StartsWith("?"), HasSubstr("old.py and right.py disagree")));
}

TEST_F(Challenging, ChallengesTheProblemsReferenceWithTheOthers) {
  problem(digit, one_is_one, R"("reference": "mine.py")");
  solution("a.py", "return x");
  solution("b.py", "return +x");
  EXPECT_EQ(find_of(run("return min(x, 6)")), "WA 7");
}

TEST_F(Challenging, SetsAsideAnInputWhoseAnswerBreaksItsRules) {
  problem(digit, one_is_one, R"("answer": {"max": 36})");
  EXPECT_EQ(run("return min(x, 6) ** 2", "return x * x").summary.set_aside, 3);
  EXPECT_EQ(find_of(run("return min(x, 5) ** 2", "return x * x")), "WA 6");
  fs::remove(workspace.solution_folder("P") / "right.py");
  EXPECT_EQ(run("assert x < 9; return x * x").uncertainty, Uncertainty::NoAnswer);
}

TEST_F(Challenging, DoubtsASmallAnswerThatMayHaveWrapped) {
  problem(R"("type": "int", "min": 0, "max": 40)", R"([{"args": [1], "expected": 2}])",
          R"("answer": {"max": 1000000})");
  write("wide.cpp", "struct P { int f(int x) { long long p = 1; return p << x; } };");
  named = {workspace.problem_folder("P") / "wide.cpp"};
  EXPECT_EQ(run("return min(2 ** x, 2 ** 30)").uncertainty, Uncertainty::WrappedAnswer);
  const ChallengeResult tiny = run("return 0 if x == 5 else 2 ** x");
  EXPECT_EQ(find_of(tiny), "WA 5");
  EXPECT_EQ(tiny.uncertainty, Uncertainty::None);

  write("problem.json",
        R"({"class": "P", "method": "f", "returns": "long", "answer": {"max": 1000000},
                            "parameters": [{"name": "x", "type": "int", "min": 0, "max": 40}]})");
  write("wide.cpp", "struct P { long long f(int x) { return int(1LL << x); } };");
  EXPECT_EQ(run("return 2 ** x").uncertainty, Uncertainty::WrappedAnswer);
}

TEST_F(Challenging, ReportsTheUnconfirmedFindThatIsNearestToAStoredCase) {
  problem(
      R"("type": "int[]", "max_length": 9, "min": 0, "max": 9)",
      R"([{"args": [[3, 1, 4, 1, 5, 9, 2, 6]], "expected": 31}, {"args": [[]], "expected": 0}])",
      R"("unread_constraints": ["x is pleasant."])");
  const ChallengeResult result =
      run("return sum(x) if len(x) < 3 or sum(x) == 31 else 0", "return sum(x)");
  ASSERT_EQ(result.uncertainty, Uncertainty::Input);
  EXPECT_EQ(edit_distance(result.counterexample->result.input,
                          {parse_value("[3, 1, 4, 1, 5, 9, 2, 6]", {Scalar::Any})}),
            1);
}

TEST_F(Challenging, PrefersAStoredCaseToAGuessedInput) {
  problem(digit, R"([{"args": [0], "expected": 0}, {"args": [9], "expected": 9}])",
          R"("unread_constraints": ["x is no four."])");
  const ChallengeResult result = run("return min(x, 3)", "return x");
  EXPECT_EQ(find_of(result), "WA 9");
  EXPECT_FALSE(result.is_unconfirmed());
  EXPECT_THAT(text, HasSubstr("found on the case examples/1"));
}

TEST_F(Challenging, FindsAnAnswerThatDependsOnAnEarlierCallOnlyWhereTheSiteWould) {
  const std::string remembers = "P.most = max(getattr(P, 'most', 0), x); return P.most";
  problem(digit, one_is_one);
  EXPECT_EQ(find_of(run(remembers, "return x")), "nothing");

  problem(digit, one_is_one, R"("style": "leetcode")");
  const ChallengeResult result = run(remembers, "return x");
  EXPECT_EQ(find_of(result), "WA 0");
  EXPECT_EQ(result.counterexample->result.circumstances.earlier.size(), 1);
  EXPECT_THAT(text, HasSubstr("It passes alone."));
  EXPECT_THAT(json, HasSubstr(R"("earlier_args": [[)"));
}

TEST_F(Challenging, IsNotMisledByAReferenceThatRemembers) {
  problem(digit, one_is_one, R"("style": "leetcode")");
  EXPECT_EQ(find_of(run("return x", "P.most = max(getattr(P, 'most', 0), x); return P.most")),
            "nothing");
}

TEST_F(Challenging, NamesTheLinesThatItNeverReached) {
  problem(digit, one_is_one);
  run("\n    if x > 9:\n      return -1\n    return x", "return x");
  EXPECT_THAT(text, HasSubstr("of the solution's code, and never line 4."));
  EXPECT_THAT(json, HasSubstr(R"("unreached_lines": [4])"));
}

TEST_F(Challenging, LetsTheCheckerRuleWithoutAReference) {
  problem(digit, one_is_one, R"("checker": "checker.py")");
  write("checker.py",
        "class Checker:\n  def check(self, x, expected, received): return '' if received >= x else "
        "'too low'");
  EXPECT_EQ(find_of(run("return 6")), "WA 7");
  EXPECT_THAT(text, HasSubstr("too low"));
  EXPECT_EQ(find_of(run("return 9")), "nothing");

  // Its expected answers are no answers, so it cannot.
  write("checker.py",
        "class Checker:\n  def check(self, x, expected, received): return '' if received > "
        "expected else 'too low'");
  EXPECT_EQ(find_of(run("return 9")), "nothing");
}

TEST_F(Challenging, DoubtsAWrongAnswerThatOnlyACheckerCouldTell) {
  problem(digit, one_is_one, R"("needs_checker": true)");
  EXPECT_TRUE(run("return -x", "return x").is_unconfirmed());
  const ChallengeResult crash = run("assert x < 9; return -x", "return x");
  EXPECT_EQ(find_of(crash), "RE 9");
  EXPECT_FALSE(crash.is_unconfirmed());
}

TEST_F(Challenging, KeepsToWhatTheProblemsGeneratorGives) {
  problem(R"("type": "int[]")", "[]",
          R"("generator": "generator.py", "unread_constraints": ["x is all sevens."])");
  generator("return str([[7] * size])");
  const ChallengeResult result = run("return min(len(x), 2)", "return len(x)");
  EXPECT_EQ(find_of(result), "WA {7, 7, 7}");
  EXPECT_FALSE(result.is_unconfirmed());
  EXPECT_EQ(run("return len(x) % 100", "return len(x)").counterexample->result.input[0].length(),
            100);
}

TEST_F(Challenging, NamesTheSeedAndSizeAtWhichAGeneratorFails) {
  problem(digit, one_is_one, R"("generator": "generator.py", "unread_constraints": ["x"])");
  const auto error_with = [&](std::string_view body) {
    generator(body);
    return error_of([&] { run("return x", "return x"); });
  };
  EXPECT_THAT(error_with("return str([size])"),
              testing::ContainsRegex("invalid input with seed [0-9]+ and size 10: x is 10"));
  EXPECT_THAT(error_with("return str([4 // (4 - size)])"),
              testing::ContainsRegex("failed with seed [0-9]+ and size 4: .*ZeroDivision"));
  EXPECT_THAT(error_with("return '[1, 2]'"), HasSubstr("takes 1 argument, but this array has 2"));
  EXPECT_THAT(error_with("return '[\"a\"]'"), HasSubstr("argument x must be an int"));
}

}  // namespace
}  // namespace judge
