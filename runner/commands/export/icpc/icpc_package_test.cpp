#include "commands/export/icpc/icpc_package.h"

#include "base/error.h"
#include "commands/export/icpc/input_validator.h"
#include "commands/export/icpc/statement_tex.h"
#include "commands/export/icpc/with_main.h"
#include "testing/scratch_problem.h"

namespace judge {
namespace {

class IcpcExport : public ScratchProblem {
 protected:
  Package opened() const { return workspace.open_package(workspace.problem_folder("P")); }
  void run() {
    write_icpc_package(judge, opened(), target, notify, [](size_t, size_t) {});
  }
  std::string file(const std::string& name) const {
    return try_read_file(target / name).value_or("missing");
  }

  std::string refusal() {
    try {
      run();
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  // For each input, y if the validator takes it, n if it rejects it, and ? if it crashes.
  std::string validate(const std::vector<std::string>& inputs) {
    write_scratch_file(folder.path() / "validate.py", input_validator(opened().problem, notify));
    std::string answers;
    for (const std::string& input : inputs) {
      write_scratch_file(folder.path() / "input", input);
      const std::string command =
          fmt::format("cd {} && ${{PYTHON:-python3}} -S validate.py <input 2>/dev/null",
                      shell_word(folder.path().native()));
      // NOLINTNEXTLINE(bugprone-command-processor)
      const int code = WEXITSTATUS(std::system(command.c_str()));
      answers += code == 42 ? 'y' : code == 43 ? 'n' : '?';
    }
    return answers;
  }

  fs::path target = folder.path() / "p";
};

TEST_F(IcpcExport, MakesProgramsOfAClassProblemAndFilesThemByVerdict) {
  problem(R"("type": "int[]")", R"([{"args": [[4, 5]], "expected": 9}])");
  write("more.json", R"([{"args": [[]], "expected": 0}])");
  solution("right.py", "print('a log'); return sum(x)");
  solution("wrong.py", "return 9  # judge: expect WA, RE");
  solution("undeclared.py", "return 9");
  run();
  EXPECT_EQ(file("data/sample/1-examples-0.in"), "2\n4 5\n");
  EXPECT_EQ(file("data/secret/2-more-0.in"), "0\n\n");
  EXPECT_EQ(file("data/secret/2-more-0.ans"), "0\n");
  EXPECT_EQ(file(".timelimit"), "2\n");
  EXPECT_THAT(file("submissions/accepted/right.py"), HasSubstr("sum(x)"));
  EXPECT_THAT(file("submissions/wrong_answer/wrong.py"), HasSubstr("return 9"));
  EXPECT_THAT(notices, testing::Contains(HasSubstr("undeclared.py is left out")));
  EXPECT_THAT(refusal(), HasSubstr("exists already"));
}

TEST_F(IcpcExport, MakesAGroupOfEachSetWithPoints) {
  problem(R"("type": "int")", R"([{"args": [1], "expected": 1}])",
          R"("points": {"small": 30, "large": 70})");
  write("small.json", R"([{"args": [2], "expected": 2}])");
  write("large.json", R"([{"args": [99], "expected": 99}])");
  solution("right.py", "return x");
  solution("some.py", "return x % 10  # judge: expect WA");
  run();
  EXPECT_THAT(file("data/secret/small/testdata.yaml"), HasSubstr("accept_score: 30\n"));
  EXPECT_THAT(file("data/testdata.yaml"), HasSubstr("range: 0 100\n"));
  EXPECT_TRUE(fs::exists(target / "submissions/partially_accepted/some.py"));
}

TEST_F(IcpcExport, RefusesByNameAndLeavesNothing) {
  problem(R"("type": "TreeNode")", R"([{"args": [[1]], "expected": 1}])");
  EXPECT_THAT(refusal(), HasSubstr("it has nodes"));
  problem(R"("type": "string")", R"([{"args": ["a\nb"], "expected": 1}])");
  EXPECT_THAT(refusal(), HasSubstr("examples/0 has a character that is not printable"));
  problem(R"("type": "int")", R"([{"args": [1], "expected": 1}])");
  EXPECT_THAT(refusal(), HasSubstr("needs an accepted solution"));
  EXPECT_FALSE(fs::exists(target));
}

TEST_F(IcpcExport, ValidatorIsStrictAboutFormatAndKeys) {
  problem(R"("type": "int[]", "min": 1, "max": 9, "distinct": true)", "[]",
          R"("rules": ["x[i] != x[i-1] + 1", "sum(x) < 15"])");
  EXPECT_EQ(validate({"2\n3 1\n", "2\n3 1", "2\n3  1\n", "2\n03 1\n", "3\n3 1\n", "2\n3 0\n",
                      "2\n3 3\n", "2\n3 4\n", "2\n9 7\n"}),
            "ynnnnnnnn");
}

TEST_F(IcpcExport, ValidatorReadsAProgramsLayoutAndChecksItsGraph) {
  write("problem.json", R"({"style": "program", "input": ["n", "a[i] b[i]"], "parameters": [
      {"name": "n", "type": "int"}, {"name": "a", "type": "int[]", "length": "n-1"},
      {"name": "b", "type": "int[]", "length": "n-1"}],
      "rules": [{"edges": ["a[i]", "b[i]"], "nodes": "n", "first": 1, "tree": true}]})");
  EXPECT_EQ(validate({"3\n1 2\n3 2\n", "3\n1 2\n2 1\n", "3\n1 2\n", "2\n0 1\n"}), "ynnn");
}

TEST_F(IcpcExport, ValidatorReadsBlankLinesAndTheRowsThatARuleCounts) {
  write("problem.json", R"-({"style": "program", "input": ["len(n)", ["", "n[i]", "e[i]"]],
      "parameters": [{"name": "n", "type": "int[]"}, {"name": "e", "type": "int[][][]"}],
      "rules": ["n[i] - 1 == len(e[i])", {"edges": ["e[i][j][0]", "e[i][j][1]"], "nodes": "n[i]", "first": 1, "tree": true}]})-");
  EXPECT_EQ(validate({"2\n\n2\n1 2\n\n1\n", "1\n1\n", "1\n\n3\n1 2\n", "2\n\n1\n\n2\n2 2\n"}),
            "ynnn");
}

TEST_F(IcpcExport, NamesWhatTheValidatorDoesNotCheck) {
  problem(R"("type": "string", "list": {"min": 1})", "[]");
  input_validator(opened().problem, notify);
  EXPECT_THAT(notices, testing::ElementsAre(HasSubstr(R"(does not check x: "list")")));
}

TEST(PythonProgram, GetsDeepRecursionOnceAfterItsFutureImports) {
  const std::string future = "from __future__ import (annotations,\n  division)\n";
  const std::string deep = python_with_deep_recursion(future + "f()\n");
  EXPECT_THAT(
      deep, testing::StartsWith(future + R"(__import__("sys").setrecursionlimit(60000 if "PyPy")"));
  EXPECT_EQ(python_with_deep_recursion(deep), deep);
}

TEST(StatementTex, ShowsTextAsItIs) {
  EXPECT_THAT(statement_tex("T", {{"", "50% of \\input{a_b}"}}),
              HasSubstr(R"(50\% of \textbackslash{}input\{a\_b\})"));
}

}  // namespace
}  // namespace judge
