#include "commands/scoreboard/contest.h"

#include "base/text.h"
#include "commands/scoreboard/scoreboard_view.h"
#include "report/captured_console_test.h"
#include "testing/scratch_problem.h"

namespace judge {
namespace {

class JudgingAContest : public ScratchProblem {
 protected:
  JudgingAContest() {
    problem(R"("type": "int")", R"([{"args": [0], "expected": 0}, {"args": [1], "expected": 1}])");
    write("../Q/problem.json",
          R"({"class": "Q", "method": "g", "returns": "int", "parameters": []})");
    write("../Q/examples.json", R"([{"args": [], "expected": 7}])");
  }

  void hand_in(const std::string& file, std::string_view text) const {
    write_scratch_file(contest.folder / file, text);
  }

  Scoreboard run() { return judge_contest(contest, {.jobs = 2}, notify, faults); }

  std::string right = "class P:\n  def f(self, x): return x\n";
  std::string wrong = "class P:\n  def f(self, x): return 0  # judge: expect nonsense\n";
  Contest contest{workspace, workspace.root / "class", {}, [](auto...) {}};
  CapturedConsole output;
  SuiteConclusion faults;
};

TEST_F(JudgingAContest, TakesFilesAsStudentsHandThemIn) {
  hand_in("ann/draft.py", wrong);
  hand_in("ann/week 1/final (2).py", "import mine\n" + right);
  hand_in("ann/week 1/mine.py", "helps = True");
  hand_in("ann/__MACOSX/final.py", "junk");
  hand_in("bob/all.py", right + "class Q:\n  def g(self): return 7\n");
  hand_in("bob/notes.txt", "");
  hand_in("cat/a.py", wrong);
  hand_in("cat/q.py", "class q:\n  def g(self): return 7\n");
  hand_in("dan/P.cs", "");
  hand_in("dan/hello.py", "print('hello')");
  fs::create_symlink(solution("reference.py", "return x"), contest.folder / "dan/p.py");
  fs::create_directory_symlink(contest.folder / "bob", contest.folder / "dan/bob");
  EXPECT_EQ(format_scoreboard(run(), {}), R"(#  contestant  solved  P       Q
1  bob              2  AC      AC
2  ann              1  AC      -
3  cat              0  WA 1/2  CE
3  dan              0  -       -

6 files not counted:
  bob/notes.txt: it is no C++, Java or Python source
  dan/P.cs: C# is not supported; the judge runs C++, Java and Python
  dan/bob: it is a link that leads out of the contestant's folder
  dan/p.py: it is a link that leads out of the contestant's folder
  dan/hello.py: it has no problem's class and method
  ann/draft.py: it gets WA 1/2 on P, for which week 1/final (2).py counts
)");
  EXPECT_EQ(faults.conclude(output.console()), ExitCode::Success);
}

TEST_F(JudgingAContest, FindsWorkThatSharesAFolderWithAVirtualEnvironment) {
  for (const std::string student : {"ann/", "bob/homework/"}) {
    hand_in(student + "pyvenv.cfg", "");
    hand_in(student + "lib/site-packages/q.py", "class Q:\n  def g(self): return 7\n");
    hand_in(student + "src/mine.py", right);
  }
  const Scoreboard board = run();
  EXPECT_EQ(scoreboard_csv(board),
            "contestant,solved,P,Q,P passed,Q passed\nann,1,AC,,2,\nbob,1,AC,,2,\n");
  EXPECT_TRUE(board.unused_files.empty());
}

TEST_F(JudgingAContest, ABadProblemCostsOnlyItsColumn) {
  write("../Q/examples.json", "[");
  hand_in("ann/all.py", right + "class Q:\n  def g(self): return 7\n");
  EXPECT_EQ(scoreboard_csv(run()),
            "contestant,solved,P,Q,P passed,Q passed,open\nann,1,AC,SKIP,2,0,1\n");
  EXPECT_EQ(faults.conclude(output.console()), ExitCode::BadInput);
}

TEST_F(JudgingAContest, TheWorkspacesOwnFoldersAreNoContestants) {
  solution("reference.py", "return x");
  contest.folder = workspace.root;
  contest.problems = {"P"};
  hand_in("ann/a.py", right);
  fs::remove_all(workspace.root / "cache");
  EXPECT_EQ(scoreboard_csv(run()), "contestant,solved,P,P passed\nann,1,AC,2\n");
}

TEST_F(JudgingAContest, ALinkCountsOnlyIfItLeadsToFilesOfItsOwn) {
  contest.problems = {"P"};
  hand_in("ann/week/a.py", right);
  hand_in("../home/b.py", right);
  fs::create_directory_symlink("../home", contest.folder / "bob");
  fs::create_directory_symlink("ann", contest.folder / "cat");
  fs::create_directory_symlink("ann/week", contest.folder / "dan");
  fs::create_directory_symlink(solution("reference.py", "return x").parent_path(),
                               contest.folder / "eve");
  const Scoreboard board = run();
  EXPECT_EQ(scoreboard_csv(board), "contestant,solved,P,P passed\nann,1,AC,2\nbob,1,AC,2\n");
  EXPECT_EQ(board.unused_files.size(), 3);
}

TEST_F(JudgingAContest, RunsEveryCaseHoweverManyBreakALimit) {
  std::vector<std::string> cases(8);
  for (size_t i = 0; i < cases.size(); ++i)
    cases[i] = fmt::format(R"({{"args": [{0}], "expected": {0}}})", i);
  problem(R"("type": "int")", "[" + join(cases, ",") + "]", R"("memory_limit_mb": 64)");
  contest.problems = {"P"};
  hand_in("ann/a.py", wrong);
  hand_in("bob/a.py", "class P:\n  def f(self, x): return x if x > 2 else len([0] * 10**8)\n");
  EXPECT_EQ(format_scoreboard(run(), {}), R"(#  contestant  solved  P
1  bob              0  MLE 5/8
1  ann              0  WA 1/8
)");
}

TEST_F(JudgingAContest, AnUnsureCellIsOpenAndBetterThanAFailure) {
  problem(R"("type": "int")", R"([{"args": [0], "expected": 0}, {"args": [1], "expected": 1}])",
          R"("needs_checker": true)");
  contest.problems = {"P"};
  hand_in("ann/a.py", "class P:\n  def f(self, x): return 5 // x\n");
  hand_in("bob/a.py", "class P:\n  def f(self, x): return x // x\n");
  hand_in("bob/b.py", "class P:\n  def f(self, x): return 5\n");
  const Scoreboard board = run();
  EXPECT_THAT(format_scoreboard(board, {}), testing::StartsWith(R"(#  contestant  solved  open  P
1  bob              0     1  UNSURE 0/2
1  ann              0     0  RE 0/2, 1 open

1 cell is open, neither solved nor failed:
  P, 1 UNSURE:
    Another answer)"));
  EXPECT_EQ(scoreboard_csv(board),
            "contestant,solved,P,P passed,open\nbob,0,UNSURE,0,1\nann,0,RE,0,0\n");
  EXPECT_THAT(scoreboard_json(board), HasSubstr(R"({"format": 1, "open": 1, )"));
  EXPECT_THAT(scoreboard_json(board), HasSubstr(R"("open_cases": 2, "to_settle": "Another)"));
  EXPECT_THAT(scoreboard_page(board), HasSubstr("1 cell is open"));
  EXPECT_EQ(faults.conclude(output.console()), ExitCode::Success);
}

TEST_F(JudgingAContest, ACheckerThatFailsLeavesTheCellOpen) {
  problem(R"("type": "int")", R"([{"args": [0], "expected": 0}, {"args": [1], "expected": 1}])",
          R"("checker": "checker.py")");
  write("checker.py", "class Checker:\n  def check(self, x, a, b): return '' * (1 // (1 - x))");
  hand_in("ann/a.py", right);
  const Scoreboard board = run();
  EXPECT_EQ(score_text(board.contestants[0].scores.at("P")), "JE");
  EXPECT_EQ(board.open_cells(), 1);
}

TEST_F(JudgingAContest, AStarterIsNeitherOpenNorBetterThanATry) {
  const Package package = workspace.open_package(workspace.problem_folder("P"));
  const std::string starter = language_named("python")->starter(package.problem.signature);
  contest.problems = {"P"};
  hand_in("ann/P.py", starter);
  hand_in("ann/try.py", wrong);
  hand_in("bob/P.py", starter);
  const Scoreboard board = run();
  EXPECT_EQ(scoreboard_csv(board), "contestant,solved,P,P passed\nann,0,WA,1\nbob,0,SKIP,0\n");
  EXPECT_EQ(board.open_cells(), 0);
  EXPECT_THAT(format_scoreboard(board, {}), HasSubstr("bob/P.py: it is still the untouched"));
}

TEST_F(JudgingAContest, AFileForAProblemOutsideTheTableIsNotMarkedAgainstAnother) {
  write("../P-again/problem.json", read_file(workspace.problem_folder("P") / "problem.json", 999));
  contest.problems = {"P"};
  hand_in("ann/P-again.py", wrong);
  hand_in("ann/week.py", "class Q:\n  def g(self): return 7\n");
  hand_in("bob/q.py", "class q: pass");
  hand_in("bob/either.py", right);
  EXPECT_EQ(format_scoreboard(run(), {}), R"(#  contestant  solved  P
1  bob              1  AC
2  ann              0  -

3 files not counted:
  ann/P-again.py: it is for P-again, which --problem does not name
  ann/week.py: it is for Q, which --problem does not name
  bob/q.py: it is for Q, which --problem does not name
)");
}

TEST_F(JudgingAContest, AFileIsNotBlamedForAProblemThatCannotBeRead) {
  write("../Q/problem.json", "{");
  hand_in("ann/a.py", "class Solution:\n  def g(self): return 7\n");
  EXPECT_THAT(run().unused_files.at(0).reason, HasSubstr("Q, whose problem.json cannot be read"));
  EXPECT_EQ(faults.conclude(output.console()), ExitCode::BadInput);
}

TEST(ScoreboardViews, MarkTheEncodingOfACsvFileThatIsNotAscii) {
  EXPECT_EQ(scoreboard_csv({{"P"}, {{"José"}}}), "\uFEFFcontestant,solved,P,P passed\nJosé,0,,\n");
  EXPECT_EQ(scoreboard_csv({{"和"}, {{"Jo"}}}), "\uFEFFcontestant,solved,和,和 passed\nJo,0,,\n");
}

TEST(ScoreboardViews, KeepNamesAsText) {
  const Score wrong{"<i>.py", Verdict::WrongAnswer, 1, 2, "<script>"};
  const Scoreboard board{
      {"P", "@Q"}, {{"=SUM(A1)", {{"P", wrong}}}, {"<b>, \"x\""}, {" -1\n"}}, {{"<u>", "<s>"}}};
  EXPECT_EQ(scoreboard_csv(board), R"(contestant,solved,P,'@Q,P passed,'@Q passed
'=SUM(A1),0,WA,,1,
"<b>, ""x""",0,,,,
' -1\n,0,,,,
)");
  const std::string page = scoreboard_page(board);
  EXPECT_THAT(page, testing::AllOf(HasSubstr("<th>&lt;b&gt;, "), HasSubstr(R"(href="#failure-1")"),
                                   HasSubstr(R"(id="failure-1")"), HasSubstr("&lt;script&gt;"),
                                   Not(testing::ContainsRegex("<(i|u|s|script)>"))));
  EXPECT_THAT(
      scoreboard_json(board),
      HasSubstr(
          R"-({"name": "=SUM(A1)", "solved": 0, "open": 0, "points": 0, "problems": {"P": {"verdict": "WA", )-"
          R"("passed": 1, "cases": 2, "points": 0, "file": "<i>.py"}, "@Q": null}})"));
}

}  // namespace
}  // namespace judge
