// Solutions with a main of their own.

#include "base/text.h"
#include "e2e/scenario.h"

namespace judge {
namespace {

class Programs : public Scenario {
 protected:
  void program_problem(const std::string& members) const {
    write("testdata/P/problem.json", R"({"style": "program", )" + members + "}");
  }

  void pair(const std::string& name, std::string_view input, std::string_view answer) const {
    write("testdata/P/" + name + ".in", input);
    write("testdata/P/" + name + ".ans", answer);
  }

  std::string verdict_of(const std::string& file, const std::string& source) const {
    return result_of(file, source)["verdict"];
  }

  // The text that a program gets for these arguments, after it has been read back.
  std::string round_trip(const std::string& members, const std::string& text) const {
    program_problem(members);
    write("echo.py", "import sys\nsys.stdout.write(sys.stdin.read())\n");
    write("input.txt", text);
    const Finished run = judge({"call", "echo.py", "--input", "input.txt"});
    return run.out + run.err;
  }
};

TEST_F(Programs, RunUneditedBesideTheirTests) {
  fs::remove_all(path("testdata"));
  write("test/1.in", "2 3\r\n");
  write("test/1.out", "5");
  write("compile_commands.json", "[1]");
  write("input.txt", "0 0");
  write("b.py",
        "import os\nassert not os.path.exists('input.txt')\nclass Solution:\n  def __del__(self): "
        "print(self.sum)\nit = Solution()\nit.sum = sum(map(int, input().split()))\n");
  write("a.cpp",
        "#include <bits/stdc++.h>\n#define int long long\n"
        "struct Out { std::string s; ~Out() { std::cout << s; } } out;\n"
        "signed main() { int a, b; std::cin >> a >> b; out.s = std::to_string(a + b); }\n");
  write("a.py",
        "import threading\ndef main(): print(sum(map(int, open(0).read().split())))\n"
        "if __name__ == '__main__': threading.Thread(target=main).start()\n");
  write(
      "A.java",
      "class Sum { public static void main(String[] words) { var in = new "
      "java.util.Scanner(System.in);"
      "System.err.println(9); System.out.print(in.nextInt() + in.nextInt()); System.exit(0); } }");
  const Finished run = judge({"test", "a.cpp", "a.py", "b.py", "A.java"});
  EXPECT_EQ(run.code, 0) << run;
}

TEST_F(Programs, AnExitCodeIsARuntimeErrorAndADifferenceHasItsLine) {
  program_problem(R"("format": 1)");
  pair("examples/1", "", "1\n1000000000000000001\n");
  EXPECT_EQ(verdict_of("a.py", "print(1, 10**18 + 1); exit(3)"), "RE");
  EXPECT_EQ(verdict_of("a.cpp", "int main() { return 1; }"), "RE");
  EXPECT_EQ(verdict_of("a.py", "print(1, 10**18 + 1); exit()"), "AC");
  EXPECT_EQ(verdict_of("a.py", "print(1, 10**18 + 1, 0)"), "WA");
  EXPECT_THAT(result_of("a.py", "print(1); print(10**18)")["detail"].get<std::string>(),
              HasSubstr("line 2: expected"));
}

TEST_F(Programs, ALargeCaseIsJudgedToItsEnd) {
  program_problem(R"("checker": {"absolute_tolerance": 0.01})");
  std::string numbers;
  for (int i = 0; i < 300'000; ++i) numbers += std::to_string(i) + "\r\n";
  pair("large/1", numbers + "7", numbers + "7.001");
  EXPECT_EQ(verdict_of("a.py", "print(open(0).read())"), "AC");
  EXPECT_THAT(result_of("a.py", "print(open(0).read()[:-2], 8)")["detail"].get<std::string>(),
              HasSubstr("line 300001"));
}

TEST_F(Programs, CompareAndGenerateRunAllOfAStreamedCase) {
  program_problem(
      R"("parameters": [{"name": "s", "type": "string", "alphabet": "a", "max_length": 3}],
                     "input": ["s"], "reference": "right.py")");
  pair("large/1", std::string(300'000, 'a'), "300000");
  // Each run that gets only the start of the input would be waited for until it is TLE.
  write("solution/P/right.py", "n = len(input())\nwhile 3 < n < 300000: pass\nprint(n)");
  write("solution/P/short.py", "print(len(input()) % 1000)  # judge: expect WA");
  write("same.py", read("solution/P/right.py"));
  const Finished compared = judge({"compare", "solution/P/right.py", "same.py", "--generate", "2"});
  EXPECT_EQ(compared.code, 0) << compared;
  EXPECT_THAT(compared.out + compared.err, Not(testing::ContainsRegex("warning|2\\.[0-9]+ s")));
  EXPECT_THAT(judge({"generate", "--problem", "P", "--count", "2"}).out, HasSubstr("break 1 of 1"));
}

TEST_F(Programs, AnOutputValidatorDecidesByItsExitCode) {
  program_problem(R"("output_validator": {"file": "check/v.py", "flags": ["2"]})");
  pair("examples/1", "5\n", "10\n");
  write("testdata/P/check/v.py",
        "import sys\nif int(input()) % int(sys.argv[4]) == 0 < int(open(sys.argv[1]).read()): "
        "sys.exit(42)\n"
        "open(sys.argv[3] + 'judgemessage.txt', 'w').write('odd')\nsys.exit(43)\n");
  EXPECT_EQ(verdict_of("a.py", "print(4)"), "AC");
  EXPECT_EQ(result_of("a.py", "print(3)")["detail"], "examples/1: odd");
  write("testdata/P/check/v.py", "pass\n");
  EXPECT_EQ(verdict_of("a.py", "print(4)"), "JE");
}

TEST_F(Programs, GetAStoredInputAsItIsSpelled) {
  program_problem(
      R"("parameters": [{"name": "x", "type": "double", "min": 0, "max": 9}], "input": ["x"])");
  pair("examples/1", "2.50\n", "250\n");
  write("testdata/P/more.json", R"([{"input": "1.10", "expected": "110"}])");
  EXPECT_EQ(verdict_of("cents.py", "print(input().replace('.', ''))"), "AC");
  EXPECT_EQ(judge({"export", "out", "--format", "student", "--problem", "P"}).err, "");
  EXPECT_THAT(read("out/testdata/P/examples.json"), HasSubstr(R"("input": "2.50\n")"));
  write("wrong.py", "print(110)");
  write("solution/P/real.py", "print(round(100 * float(input())))");
  EXPECT_THAT(judge({"challenge", "cents.py", "--reference", "wrong.py"}).err,
              HasSubstr("wrong on examples/1"));
  EXPECT_THAT(judge({"challenge", "cents.py"}).err,
              HasSubstr("may not be in the problem's format"));
  write("solution/P/cents.py", read("cents.py"));
  for (const Words& command :
       {Words{"compare", "cents.py", "wrong.py", "--generate", "1"},
        Words{"generate", "--problem", "P", "--reference", "solution/P/real.py"}})
    EXPECT_THAT(judge(command).err, HasSubstr("may not be in the problem's format"));
  fs::remove(path("solution/P/cents.py"));
  write("testdata/P/open.json", R"([{"args": [2.5]}])");
  EXPECT_THAT(judge({"generate", "--problem", "P", "--answers", "--reference", "cents.py"}).err,
              HasSubstr("may not be in the problem's format"));
  fs::remove(path("testdata/P/open.json"));
  EXPECT_THAT(judge({"challenge", "wrong.py"}).out,
              testing::AllOf(HasSubstr("2.50"), HasSubstr("--case examples/1")));
  program_problem(
      R"("parameters": [{"name": "x", "type": "double", "min": 0, "max": 9}], "input": ["x"],
                     "reference": "real.py", "seeded_sets": {"drawn": {"count": 2}})");
  EXPECT_THAT(judge({"test", "cents.py"}).err, HasSubstr("would not spell their numbers"));
}

TEST_F(Programs, GetTheSpacesAndBlankLinesOfAnInputUnlessTheyAreStray) {
  const std::string word =
      R"-("parameters": [{"name": "s", "type": "string"}], "input": ["len(s)", "s"])-";
  EXPECT_EQ(round_trip(word, "02\nab\n"), "02\nab\n");
  const std::string tests = R"-("parameters": [{"name": "k", "type": "int[]", "length": "len(a)"},
      {"name": "a", "type": "int[][]"}], "input": ["len(a)", ["k[i] len(a[i])", "a[i]", ""]])-";
  EXPECT_EQ(round_trip(tests, "2\n7 1\n1\n\n8 2\n 1  2\n"), "2\n7 1\n1\n\n8 2\n 1  2\n");
  const std::string lines =
      R"("parameters": [{"name": "w", "type": "string[]", "elements": {"min_length": 1}},
      {"name": "q", "type": "string"}], "input": ["w", "q"])";
  EXPECT_EQ(round_trip(lines, "a  \nb\n\n"), "a  \nb\n\n");
}

TEST_F(Programs, AnAnswerThatTheValidatorRejectsIsNotStored) {
  program_problem(R"("output_validator": {"file": "v.py"}, "reference": "a.py")");
  write("testdata/P/v.py", "exit(43)");
  write("solution/P/a.py", "print(1)");
  write("testdata/P/secret/1.in", "1");
  EXPECT_THAT(judge({"generate", "--problem", "P", "--answers"}).err,
              HasSubstr("the reference is wrong"));
  EXPECT_FALSE(fs::exists(path("testdata/P/secret/1.ans")));
}

TEST_F(Programs, FinishEachObjectOnce) {
  program_problem(R"("time_limit_seconds": 2)");
  pair("examples/1", "\n", "1\n");
  const std::string writer = "class W:\n  def write(self): pass\n  def __del__(self): print(1)\n";
  EXPECT_EQ(verdict_of("a.py", writer + "out = cout = W()\n"), "AC");
  EXPECT_EQ(verdict_of("b.py", writer + "write = W().write\n"), "AC");
}

TEST_F(Programs, TheLayoutReadsWhatItWritesAndNamesALineThatDoesNotFit) {
  const std::string graph = R"-("parameters": [{"name": "n", "type": "int"},
      {"name": "a", "type": "int[]", "length": "n"}, {"name": "b", "type": "long[]"},
      {"name": "edges", "type": "int[][]"}, {"name": "grid", "type": "string[]", "length": "n"},
      {"name": "x", "type": "double[]", "length": 2}, {"name": "c", "type": "char[]", "length": 2}],
      "input": ["n len(edges)", "a b", "edges", "grid", "x[i] c[i]"])-";
  const std::string text = "2 1\n4 5 6\n1 2\n#.\n.#\n0.5 p\n0.0000001 q\n";
  EXPECT_EQ(round_trip(graph, text), text);
  EXPECT_EQ(round_trip(graph, replace_all(text, "\n", "\r\n")), text);
  EXPECT_THAT(round_trip(graph, "2 1 9\n"), HasSubstr("input.txt:1:5: the line goes on"));
  EXPECT_THAT(round_trip(graph, "2 2\n4 5\n1 2\n#.\n"),
              HasSubstr("input.txt:4:1: edges must be an int"));
}

TEST_F(Programs, ABlankLineIsKeptOrNamed) {
  const std::string tests = R"-("parameters": [{"name": "n", "type": "int[]"}], )-";
  const std::string text = "2\n\n7\n\n8\n";
  EXPECT_EQ(round_trip(tests + R"-("input": ["len(n)", ["", "n[i]"]])-", text), text);
  EXPECT_THAT(round_trip(tests + R"-("input": ["len(n)", "n[i]"])-", text),
              HasSubstr("input.txt:2:1: this line is blank"));
  EXPECT_THAT(round_trip(tests + R"-("input": ["n", [""]])-", ""), HasSubstr("needs a parameter"));
  program_problem(R"("parameters": [{"name": "s", "type": "string[]"}], "input": ["s"])");
  pair("examples/1", "a\n\nb\n\n\n", "5");
  EXPECT_EQ(verdict_of("a.py", "print(len(open(0).readlines()))"), "AC");
}

TEST_F(Programs, RowsThatNothingCountsLeaveTheClosingLinesOrAreRefused) {
  const std::string parameters =
      R"("parameters": [{"name": "a", "type": "int[]"}, {"name": "z", "type": "int"},
      {"name": "w", "type": "string[]", "min_length": 0, "alphabet": "a-z", "elements": {"min_length": 1}}], )";
  EXPECT_EQ(round_trip(parameters + R"-("input": ["len(w)", "w", "a[i]", "z"])-", "0\n4\n5\n0\n\n"),
            "0\n4\n5\n0\n");
  EXPECT_EQ(round_trip(parameters + R"("input": ["a z", "w"])", "1 2\nab \ncd\n\n"),
            "1 2\nab\ncd\n");
  EXPECT_THAT(round_trip(parameters + R"("input": ["z", "a[i]", "w"])", ""),
              HasSubstr("nothing tells where a ends"));
}

TEST_F(Programs, ValidatorsAndCheckersGetCleanLines) {
  const std::string mark = "\xEF\xBB\xBF";
  pair("examples/small", mark + "1\r\n", mark + "1\r\n");
  pair("examples/large", mark + "1\r\n" + std::string(300'000, '0'), mark + "1\r\n");
  program_problem(R"("output_validator": {"file": "v.py"})");
  write("testdata/P/v.py",
        "import sys\nsame = [open(f, 'rb').readline() == b'1\\n' for f in sys.argv[1:3]]\n"
        "sys.exit(42 if all(same) else 43)\n");
  EXPECT_EQ(verdict_of("a.py", "print(1)"), "AC");
  program_problem(R"("checker": "c.py")");
  write("testdata/P/c.py",
        "class Checker:\n  def check(self, text, expected, received):\n"
        "    return '' if text[:2] == expected == received else 'differs'\n");
  EXPECT_EQ(verdict_of("a.py", "print(1, end='')"), "AC");
}

TEST_F(Programs, JavaStartsAndEndsAsItsLauncherWould) {
  program_problem(R"("format": 1)");
  pair("examples/1", "", "1 2");
  const std::string two_mains = R"(
      class Helper { public static void main(String[] words) {} }
      class Sum { public static void main(String[] words) {
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(2)));
        new Thread(() -> { try { main.join(); } catch (Exception e) {} System.out.println(1); }).start();
      } })";
  EXPECT_EQ(verdict_of("Sum.java", two_mains), "AC");
  EXPECT_THAT(result_of("a.java", two_mains)["detail"].get<std::string>(),
              HasSubstr("several classes have a main"));
}

TEST_F(Programs, AnExportCleansAndValidatesAStreamedCaseAndSaysOnlineJudge) {
  program_problem(R"("input": ["x"], "parameters": [{"name": "x", "type": "int"}])");
  pair("examples/1",
       "\xEF\xBB\xBF"
       "07\r\n",
       "");
  write("solution/P/a.java", R"(
      class Helper { public static void main(String[] words) { System.exit(1); } }
      public class Quiet {
        public static void main(String[] words) { System.getProperty("ONLINE_JUDGE"); }
      })");
  write("solution/P/b.cpp", "#ifdef ONLINE_JUDGE\nint main() {}\n#endif\n");
  EXPECT_THAT(judge({"export", "p", "--format", "icpc", "--problem", "P"}).err,
              HasSubstr("the input validator rejects"));
  EXPECT_EQ(read("p/data/sample/1-examples-1.in"), "07\n");
  EXPECT_THAT(read("p/submissions/accepted/a/Quiet.java"), HasSubstr(R"("ONLINE_JUDGE", "true")"));
  EXPECT_THAT(read("p/submissions/accepted/b.cpp"), HasSubstr("#define ONLINE_JUDGE"));
}

TEST_F(Programs, AnInputAloneGetsItsAnswerWritten) {
  program_problem(R"("reference": "size.py")");
  write("solution/P/size.py", "print(len(input()))");
  write("testdata/P/secret/small.in", "abc");
  write("testdata/P/secret/large.in", std::string(300'000, 'a'));
  EXPECT_THAT(judge({"generate", "--problem", "P", "--answers"}).out, HasSubstr("2 new"));
  EXPECT_EQ(read("testdata/P/secret/small.ans"), "3\n");
  EXPECT_EQ(read("testdata/P/secret/large.ans"), "300000\n");
  write("solution/P/size.py", "print(len(input()) % 1000)");
  write("testdata/P/secret/more.in", std::string(300'001, 'a'));
  EXPECT_THAT(judge({"generate", "--problem", "P", "--answers"}).err,
              HasSubstr("wrong on secret/large"));
  write("solution/P/size.py", "print(0)");
  EXPECT_EQ(judge({"generate", "--problem", "P", "--answers"}).code, 3);
}

TEST_F(Programs, AScoreboardKeepsTheNumberInAProgramsName) {
  for (const std::string number : {"1", "2"}) {
    write("testdata/task-" + number + "/problem.json", R"({"style": "program"})");
    write("testdata/task-" + number + "/examples.json",
          R"([{"input": "", "expected": ")" + number + "\"}]");
    write(replace_all("class/ann_101_900#_task-#.py", "#", number), "print(" + number + ")");
    write("class/bob/task1/task" + number + ".py", "print(" + number + ")");
    write("class/cy/task" + number + "/src/main/edu/a.py", "print(" + number + ")");
  }
  EXPECT_THAT(judge({"scoreboard", "class", "--csv", "-"}).out,
              testing::AllOf(HasSubstr("ann,2,"), HasSubstr("bob,2,"), HasSubstr("cy,2,")));
}

TEST_F(Programs, DoNotTakeAFileThatIsForAnotherProblem) {
  program_problem(R"("format": 1)");
  pair("examples/1", "", "1");
  const auto problem_of = [&](const std::string& file, const std::string& source) -> Json {
    write(file, source);
    return judge({"test", file, "--case", "examples/*", "--json", "-"})
        .json()["results"][0]["problem"];
  };
  EXPECT_EQ(
      problem_of("climbing-stairs.py",
                 "class Solution:\n  def climbStairs(self, n): return n\ndef main(): input()\n"),
      "climbing-stairs");
  write("testdata/A/problem.json", R"({"style": "program"})");
  EXPECT_EQ(problem_of("P - Print a One.py", "print(1)"), "P");
}

TEST_F(Programs, EachTestMayHaveAsManyLinesAsItsNumberSays) {
  const std::string trees = R"-("input": ["len(n)", ["n[i]", "e[i]"]],
      "parameters": [{"name": "n", "type": "int[]"}, {"name": "e", "type": "int[][][]"}],
      "rules": ["len(e[i]) == n[i] - 1"])-";
  const std::string text = "2\n3\n1 2\n2 3\n2\n1 2\n";
  EXPECT_EQ(round_trip(trees, text), text);
}

TEST_F(Programs, ASearchDrawsOnlyInputsThatReadBack) {
  program_problem(R"-("input": ["len(x) s", "x[i] y[i]"], "parameters": [
      {"name": "s", "type": "string", "max_length": 1, "alphabet": "a"},
      {"name": "x", "type": "int[]", "max_length": 2, "min": 0, "max": 1},
      {"name": "y", "type": "int[]", "max_length": 2, "min": 0, "max": 1}])-");
  write("reads.py", "n, s = input().split()\nfor _ in range(int(n)): x, y = input().split()\n");
  write("silent.py", "");
  const Finished run = judge({"challenge", "reads.py", "--reference", "silent.py"});
  EXPECT_EQ(run.code, 0) << run;
}

TEST_F(Programs, AScoreboardTellsAProgramByItsFolderOrItsName) {
  program_problem(R"("format": 1)");
  pair("examples/1", "", "1");
  write("testdata/Q/problem.json", R"({"style": "program"})");
  write("testdata/Q/examples.json", R"([{"input": "", "expected": "2\n"}])");
  write("class/ann/problemP.py", "print(1)");
  write("class/ann/Q/p.py", "print(1)");
  write("class/bob/main.py", "print(1)");
  write("testdata/C/problem.json", R"({"style": "program"})");
  write("testdata/C/examples.json", R"([{"input": "", "expected": "3"}])");
  write("class/cy/C++/P - Once/main.py", "print(1)");
  write("class/cy/c/Q.py", "print(2)");
  write("class/di/Q. Kim/problemP (1).py", "print(1)");
  write("class/di/C (1)/main.py", "print(3)");
  EXPECT_THAT(judge({"scoreboard", "class", "--csv", "-"}).out, HasSubstr("di,2,AC,AC,WA"));
  EXPECT_THAT(judge({"scoreboard", "class", "--csv", "-"}).out, HasSubstr("cy,2,WA,AC,AC"));
  EXPECT_THAT(judge({"scoreboard", "class", "--problem", "P", "--csv", "-"}).out,
              HasSubstr("bob,1,AC"));
  EXPECT_THAT(judge({"scoreboard", "class", "--csv", "-"}).out, HasSubstr("ann,1,,AC,WA"));
}

}  // namespace
}  // namespace judge
