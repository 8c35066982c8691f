// `judge test`: finding solutions, verdicts over many cases, exit codes and what is printed.

#include <fmt/format.h>
#include <sys/resource.h>

#include "base/text.h"
#include "e2e/scenario.h"
#include "process/command.h"

namespace judge {
namespace {

class TestCommand : public Scenario {
 protected:
  // The cases 0 to count - 1, each of which expects its argument.
  void identity_problem(int count, const Json& more = Json::object()) const {
    std::string cases;
    for (int n = 0; n < count; ++n)
      cases += fmt::format("{{\"args\": [{0}], \"expected\": {0}}}\n", n);
    problem("int f(int n)", cases, more);
  }

  static std::string returning(const std::string& expression) {
    return "struct P { int f(int n) { return " + expression + "; } };\n";
  }
};

TEST_F(TestCommand, EveryProblemOfTheRepositoryGetsItsVerdicts) {
  for (const fs::path& folder : list_folder(JUDGE_SOURCE_DIR "/testdata"))
    copy_problem(folder.filename());
  const Finished run = judge({"test"});
  EXPECT_EQ(run.code, 0) << run;
  EXPECT_THAT(run.out, testing::ContainsRegex("AC +BishopMove +original.cpp +4,100 cases"));
  EXPECT_THAT(run.out, Not(HasSubstr("SKIP")));
  EXPECT_THAT(run.out + run.err, Not(HasSubstr("\x1b")));
}

TEST_F(TestCommand, BishopMovesCasesAreThoseOfItsScript) {
  copy_problem("BishopMove");
  const std::string stored = read("testdata/BishopMove/all.json");
  EXPECT_TRUE(run({"python3", JUDGE_SOURCE_DIR "/scripts/bishop_cases.py"}).out == stored);
  std::map<int, int> counts;
  for (const Json& test : Json::parse(stored)) ++counts[test["expected"]];
  EXPECT_EQ(counts, (std::map<int, int>{{-1, 2048}, {0, 64}, {1, 560}, {2, 1424}}));
}

TEST_F(TestCommand, AFailureComesWithACommandThatRerunsIt) {
  problem(
      "int f(int n)",
      R"([{"name": "it's [odd]*", "args": [1], "expected": -1}, {"args": [2], "expected": 2}])");
  write("my dir/\"é\" $x.cpp", returning("n"));
  const Finished first = judge({"test", "my dir/\"é\" $x.cpp"});
  EXPECT_EQ(first.code, 1);
  EXPECT_THAT(first.out,
              HasSubstr("  examples/it's [odd]*   f(1)\n    expected  -1\n    received   1\n"));
  const std::string command = first.out.substr(first.out.find("judge test") + 5);
  EXPECT_THAT(run({"sh", "-c", shell_word(judge_program()) + command}).out,
              HasSubstr("0 of 1 case "));
}

TEST_F(TestCommand, ThatCommandSurvivesControlCharactersInAFilesName) {
  identity_problem(2);
  const std::string name = "a\x1b[2J\n\tb.py";
  write(name, "class P:\n  def f(self, n): return 1");
  const Finished first = judge({"test", name});
  EXPECT_THAT(first.out, Not(HasSubstr("\x1b")));
  const std::string command = first.out.substr(first.out.find("judge test") + 5);
  EXPECT_THAT(run({"sh", "-c", shell_word(judge_program()) + command}).out,
              HasSubstr("0 of 1 case "));
}

TEST_F(TestCommand, TheReportIsTheSameAtAnyNumberOfJobs) {
  identity_problem(12, {{"time_limit_seconds", 0.1}});
  const std::string source =
      "struct P { int f(int n) { while (n > 1 && n % 2); return n == 2 ? 0 : n; } };";
  for (const std::string jobs : {"1", "8"}) {
    const Json result = result_of("a.cpp", source, {"-j", jobs});
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(verdicts_of(result), "AC AC WA TLE AC TLE AC TLE SKIP SKIP SKIP SKIP");
  }
  EXPECT_THAT(verdicts_of(result_of("a.cpp", source, {"--all"})), testing::EndsWith("TLE AC TLE"));
}

TEST_F(TestCommand, TheTimeLimitCanBeScaled) {
  identity_problem(1, {{"time_limit_seconds", 0.05}});
  const std::string source =
      "#include <ctime>\nstruct P { int f(int n) { while (clock() < 150000); return n; } };";
  EXPECT_EQ(result_of("a.cpp", source)["verdict"], "TLE");
  EXPECT_EQ(result_of("a.cpp", source, {"--time-scale", "20"})["verdict"], "AC");
}

TEST_F(TestCommand, SetsRunInNaturalOrderAfterTheExamples) {
  identity_problem(1);
  for (const std::string set : {"10.json", "2.jsonl", "a.json"})
    write("testdata/P/" + set, R"({"args": [1], "expected": 1})");
  Words names;
  const Json result = result_of("a.cpp", returning("n"));
  for (const Json& test : result["cases"]) names.push_back(test["name"]);
  EXPECT_THAT(names, ElementsAre("examples/0", "2/0", "10/0", "a/0"));
  EXPECT_EQ(result_of("a.cpp", returning("n"), {"--case", "[12]*"})["cases"].size(), 2);
}

TEST_F(TestCommand, ADeclaredVerdictIsExpected) {
  identity_problem(2);
  write("solution/P/wrong.cpp", "// judge: expect WA\n" + returning("0"));
  write("solution/P/helper.h", "int helps();");
  write("solution/P/helper.py", "same = int");
  write("solution/P/right.py",
        "import sys; import helper\nclass P:\n  def f(self, n): return helper.same(n)");
  EXPECT_EQ(judge({"test"}).code, 0);
  write("solution/P/wrong.cpp", "// judge: expect WA\n" + returning("n"));
  const Finished weak = judge({"test"});
  EXPECT_EQ(weak.code, 1);
  EXPECT_THAT(weak.out, HasSubstr("the tests are too weak"));
  write("solution/P/wrong.cpp", "// judge: expect wrong\n" + returning("n"));
  EXPECT_THAT(judge({"test"}).err, HasSubstr("wrong.cpp:1:18:"));
}

TEST_F(TestCommand, ASolutionsProblemIsFoundByItsClassOrNamed) {
  identity_problem(1);
  write("elsewhere/a.cpp", returning("n"));
  EXPECT_EQ(judge({"test", "elsewhere/a.cpp"}).code, 0);
  fs::copy(path("testdata/P"), path("testdata/Twin"));
  const Finished unclear = judge({"test", "elsewhere/a.cpp"});
  EXPECT_EQ(unclear.code, 2);
  EXPECT_THAT(unclear.err, HasSubstr("P, Twin"));
  EXPECT_EQ(judge({"test", "elsewhere/a.cpp", "--problem", "testdata/Twin/"}).code, 0);
}

TEST_F(TestCommand, NothingToJudgeAndWrongUsageAreExitCode2) {
  EXPECT_EQ(judge({"test"}).code, 2);
  identity_problem(1);
  write("a.cpp", returning("n"));
  for (const Words& words : std::vector<Words>{{},
                                               {"test"},
                                               {"tset"},
                                               {"test", "b.cpp"},
                                               {"test", "a.cpp", "--case", "x"},
                                               {"test", "a.cpp", "-j", "-1"},
                                               {"test", "a.cpp", "--fast"},
                                               {"test", "a.cpp", "--json", "a.cpp"},
                                               {"test", "--problem", "Q"}}) {
    const Finished run = judge(words);
    EXPECT_EQ(run.code, 2) << join(words, " ");
    EXPECT_NE(run.err, "");
  }
  write("testdata/P/examples.json", "[]");
  EXPECT_THAT(judge({"test", "a.cpp"}).err, HasSubstr("there are no cases"));
}

TEST_F(TestCommand, ABadFileIsNamedAndTheOtherProblemsAreJudged) {
  copy_problem("Tally");
  problem("int f(int n)", "[\n  {\"args\": [\"six\"], \"expected\": 1}\n]");
  write("solution/P/a.cpp", returning("n"));
  const Finished run = judge({"test", "--case", "examples/*"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(
      run.err,
      HasSubstr("testdata/P/examples.json:2:13: argument n must be an int, but is \"six\""));
  EXPECT_THAT(run.out, HasSubstr("Tally"));
}

TEST_F(TestCommand, ACaseThatBreaksTheConstraintsIsNamed) {
  identity_problem(4, {{"parameters", {{{"name", "n"}, {"type", "int"}, {"max", 2}}}},
                       {"validator", "valid.py"}});
  write("testdata/P/valid.py",
        "class Validator:\n  def validate(self, n): return 'n is one' if n == 1 else ''");
  write("a.cpp", returning("n"));
  const Finished run = judge({"test", "a.cpp"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("examples/1 breaks the constraints: n is one"));
  EXPECT_THAT(run.err,
              HasSubstr("examples/3 breaks the constraints: n is 3, above the maximum of 2"));
}

TEST_F(TestCommand, ACheckerDecidesAndItsFailureIsTheJudges) {
  identity_problem(3, {{"checker", "checker.cpp"}, {"memory_limit_mb", 16}});
  write("testdata/P/checker.cpp", cpp_class("") + R"(struct Checker {
    string check(int n, int expected, int received) {
      vector<int> roomy(20 << 20, received);
      assert(roomy[n] != 99);
      return abs(received) == expected ? "" : "not the same size";
    } };)");
  EXPECT_EQ(result_of("a.cpp", returning("-n"))["verdict"], "AC");
  EXPECT_EQ(result_of("a.cpp", returning("1"))["cases"][0]["detail"], "not the same size");
  EXPECT_EQ(verdicts_of(result_of("a.cpp", returning("n ? 99 : 5"))), "WA JE SKIP");
  EXPECT_EQ(judge({"test", "a.cpp"}).code, 3);
}

TEST_F(TestCommand, AMissingLanguageIsSkippedUnlessNamed) {
  identity_problem(1);
  write("solution/P/a.java", "class P {}");
  write("solution/P/b.py", "class P: pass");
  write("solution/P/c.cpp", returning("n"));
  ASSERT_EQ(judge({"test", "solution/P/c.cpp"}).code, 0);
  fs::create_directory(path("bin"));
  for (const std::string tool : {"g++", "as", "ld", "objcopy"})
    fs::create_symlink(*find_program(tool), path("bin/" + tool));
  environment.push_back("PATH=" + path("bin").string());
  const Finished suite = judge({"test"});
  EXPECT_EQ(suite.code, 0) << suite;
  EXPECT_THAT(suite.out, testing::ContainsRegex("SKIP.*default-jdk-headless\nSKIP.*python3"));
  EXPECT_EQ(judge({"test", "solution/P/b.py"}).code, 2);
  fs::remove(path("solution/P/c.cpp"));
  EXPECT_THAT(judge({"test"}).err, HasSubstr("nothing to judge"));
}

TEST_F(TestCommand, CasesThatDoNotFitInMemoryAreNamed) {
  prepare = [] {
    const rlimit small{128 * megabyte, 128 * megabyte};
    setrlimit(RLIMIT_AS, &small);
  };
  if (judge({"--version"}).code != 0) GTEST_SKIP() << "a sanitizer needs more address space";
  std::string ones = "1,";
  while (ones.size() < 8 * megabyte) ones += ones;
  problem("int f(int[] a)", R"({"expected": 1, "args": [[)" + ones + "1]]}");
  write("a.py", "class P:\n  def f(self, a): return 1");
  const Finished run = judge({"test", "a.py", "-j", "1"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("examples.json: there is not enough memory for its cases"));
}

TEST_F(TestCommand, HelpVersionAndDoctor) {
  for (const std::string command :
       {"test", "compare", "challenge", "generate", "call", "import", "doctor"}) {
    EXPECT_THAT(judge({"--help"}).out, HasSubstr("  " + command));
    EXPECT_THAT(judge({command, "--help"}).out, HasSubstr("Examples:\n  judge " + command));
  }
  EXPECT_THAT(judge({"--version"}).out, testing::MatchesRegex("judge [0-9.]+\n"));
  const Finished doctor = judge({"doctor"});
  EXPECT_EQ(doctor.code, 0) << doctor;
  EXPECT_THAT(doctor.out,
              testing::ContainsRegex("cpp.*accepted\njava.*accepted\npython.*accepted\n"));
}

}  // namespace
}  // namespace judge
