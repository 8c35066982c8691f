// Making a problem's tests strong, handing it out, and marking what comes back.

#include "base/text.h"
#include "e2e/scenario.h"

namespace judge {
namespace {

class Coaching : public Scenario {
 protected:
  // The answer is the number itself.
  void echo_problem(const std::string& examples, Json more = Json::object()) const {
    more["parameters"] = Json::parse(R"([{"name": "n", "type": "int", "min": 0, "max": 999}])");
    more["reference"] = "right.py";
    problem("int f(int n)", examples, more);
    write("solution/P/right.py", python("n"));
  }

  static std::string python(const std::string& answer, const std::string& declared = "AC") {
    return "# judge: expect " + declared + "\nclass P:\n  def f(self, n):\n    return " + answer +
           "\n";
  }

  // It takes this much CPU time.
  static std::string spinner(const std::string& seconds, const std::string& answer,
                             const std::string& declared) {
    return "import time\ndef spin(end):\n  while time.process_time() < end: pass\n" +
           python("spin(time.process_time() + " + seconds + ") or " + answer, declared);
  }

  // `files` is a Python expression for a dictionary of names and contents.
  void zip(const std::string& name, const std::string& files) const {
    fs::create_directories(path(name).parent_path());
    const Finished made = run(
        {"python3", "-c",
         "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', 8) as z:\n  for k, v in (" +
             files + ").items(): z.writestr(k, v)",
         name});
    ASSERT_EQ(made.code, 0) << made;
  }

  Json contestants(const std::string& folder = "class") const {
    const Json board = judge({"scoreboard", folder, "--json", "-"}).json();
    Json by_name;
    for (const Json& each : board["contestants"]) by_name[each["name"].get<std::string>()] = each;
    return by_name;
  }

  const std::string one = R"([{"args": [1], "expected": 1}])";
  const std::string right_source = "open('solution/P/right.py').read()";
};

TEST_F(Coaching, GenerateBreaksASurvivorOnceAndNamesOneThatIsRight) {
  echo_problem(one);
  write("solution/P/rare.py", python("0 if n == 377 else n", "WA"));
  const Words generate = {"generate", "--problem", "P", "--count", "3"};
  const Finished first = judge(generate);
  EXPECT_EQ(first.code, 0) << first;
  EXPECT_THAT(first.out, HasSubstr("rare.py passed, so generated/3 was added; it fails only that"));
  const std::string cases = read("testdata/P/generated.json");
  EXPECT_THAT(cases, HasSubstr("[377]"));
  write("solution/P/same.py", python("n", "WA"));
  const Finished second = judge(generate);
  EXPECT_EQ(second.code, 1);
  EXPECT_THAT(second.out, HasSubstr("same.py still passes: it is right on every valid input"));
  EXPECT_EQ(read("testdata/P/generated.json"), cases);
  judge({"test", "--html", "r.html"});
  EXPECT_THAT(read("r.html"), HasSubstr(R"(class="survivor"><th>same.py)"));
}

TEST_F(Coaching, GenerateNamesUnreachedLinesAndACommonAnswer) {
  echo_problem("[]");
  write("solution/P/right.py",
        "class P:\n  def f(self, n):\n    if n < 0:\n      return 1\n    return 0\n");
  const std::string out = judge({"generate", "--problem", "P", "--count", "9"}).out;
  EXPECT_THAT(out, HasSubstr("No case reaches line 4 of right.py"));
  EXPECT_THAT(out, HasSubstr("0 in 9 cases"));
  EXPECT_THAT(out, HasSubstr("Most cases have the same answer"));
}

TEST_F(Coaching, AnswersFollowTheReferenceButNeverReplaceTheSetters) {
  echo_problem(R"([{"args": [0], "expected": 0}, {"args": [2] /* } */, }, {"args": [1000]}])");
  const Words answer = {"generate", "--problem", "P", "--answers"};
  const Finished filled = judge(answer);
  EXPECT_EQ(filled.code, 2);
  EXPECT_THAT(filled.err, HasSubstr("examples/2: it breaks the constraints"));
  EXPECT_THAT(read("testdata/P/examples.json"),
              HasSubstr(R"([2], "expected": 2, "generated": true /* } */, }, {"args": [1000]})"));

  write("testdata/P/examples.json", R"([{"args": [0], "expected": 0}])");
  ASSERT_EQ(judge({"generate", "--problem", "P", "--count", "4", "--set", "more"}).code, 0);
  write("solution/P/right.py", python("2 * n"));
  EXPECT_THAT(judge(answer).out, HasSubstr("4 changed"));
  EXPECT_EQ(judge({"test"}).code, 0);
  const std::string doubled = read("testdata/P/more.json");
  write("solution/P/right.py", python("n + 1"));
  EXPECT_EQ(judge(answer).code, 3);
  EXPECT_EQ(read("testdata/P/more.json"), doubled);
}

TEST_F(Coaching, AGeneratorAddsToCompleteConstraints) {
  echo_problem(one, {{"generator", "g.py"}});
  write("testdata/P/g.py", "class Generator:\n  def generate(self, seed, size): return '[500]'\n");
  write("mine.py", python("min(n, 998)"));
  EXPECT_THAT(judge({"challenge", "mine.py"}).out, HasSubstr("f(999)"));
  echo_problem(one, {{"generator", "g.py"}, {"unread_constraints", {"n is 500."}}});
  EXPECT_EQ(judge({"challenge", "mine.py"}).code, 0);
}

TEST_F(Coaching, ALimitThatDoesNotSeparateIsWarnedOf) {
  echo_problem(one, {{"time_limit_seconds", 0.4}});
  write("solution/P/endless.py", spinner("99", "n", "TLE"));
  EXPECT_THAT(judge({"test"}).err, Not(HasSubstr("warning")));
  write("solution/P/endless.py", spinner("0.55", "-1", "TLE"));
  const Finished slow = judge({"test"});
  EXPECT_EQ(slow.code, 0);
  EXPECT_THAT(slow.err, HasSubstr("endless.py declares TLE, but takes only"));
  EXPECT_THAT(slow.err, HasSubstr("also wrong: WA on examples/0"));
  write("near.py", spinner("0.22", "n", "AC"));
  EXPECT_THAT(judge({"test", "near.py"}).err, HasSubstr(R"(Try "time_limit_seconds": 0.)"));
}

TEST_F(Coaching, PointsNeedAWholeSetAndFeedbackShowsOnlyExamples) {
  echo_problem(R"([{"args": [1], "expected": 1}, {"args": [2], "expected": 2}])",
               {{"points", {{"small", 12.5}, {"large", 70}}}});
  write("testdata/P/small.json", R"([{"args": [3], "expected": 3}])");
  write("testdata/P/large.json",
        R"([{"args": [4], "expected": 4}, {"name": "secret", "args": [987], "expected": 987}])");
  write("class/ann/a.py", python("print(n) or (n if 2 < n < 9 else 0)"));
  write("class/bob/b.py", python("min(n, 9)"));
  write("class/cat/c.py", python("n +"));
  const Finished run = judge({"scoreboard", "class", "--csv", "-", "--feedback", "class/pages"});
  EXPECT_EQ(run.out,
            "contestant,solved,P,points,P points,P "
            "passed\nbob,0,WA,12.5,12.5,4\nann,0,WA,12.5,12.5,2\ncat,0,CE,0,0,0\n");
  EXPECT_THAT(read("class/pages/ann.html"), testing::AllOf(HasSubstr("f(1)"), HasSubstr("f(2)")));
  EXPECT_THAT(read("class/pages/cat.html"), HasSubstr("SyntaxError"));
  for (const char* page : {"class/pages/ann.html", "class/pages/bob.html"})
    EXPECT_THAT(read(page), Not(testing::ContainsRegex("987|secret|f\\(4\\)|c\\.py")));
}

TEST_F(Coaching, ASetWithPointsMustHaveCases) {
  echo_problem(one, {{"points", {{"smal", 30}}}});
  EXPECT_THAT(judge({"test"}).err, HasSubstr("the set smal has points, but no case"));
}

TEST_F(Coaching, HandInsCountAsTheyArrive) {
  echo_problem(one);
  zip("class/ann.zip", "{'hw/Lösung.py': " + right_source + "}");
  zip("class/bob/final.ZIP", "{'a\\\\p.py': " + right_source + "}");
  write("class/Cy Ng_71_assignsubmission_file_/a.py", python("n"));
  write("class/Cy Ng_72_assignsubmission_file_main.py", "from half import n2\n" + python("n2(n)"));
  write("class/Cy Ng_72_assignsubmission_file_half.py", "def n2(n): return n\n");
  zip("class/dee_LATE_1201_88121_work.zip", "{'p.py': " + right_source + "}");
  write("class/eli_1202_88122_p-1.py", "from half import n2\n" + python("n2(n)"));
  write("class/eli_1202_88123_half-1.py", "def n2(n): return n\n");
  write("class/eli_1202_88124_p-2.py", "");
  write("class/eli_1202_88120_half.py", "def n2(n): return 0\n");
  write("class/bob/IMG_2026_1015_1.jpg", "");
  write("class/bob/Shot_2026_1017_2.jpg", "");
  ASSERT_EQ(run({"python3", "-m", "zipfile", "-c", "download.zip", "class"}).code, 0);
  for (const char* folder : {"class", "download.zip"}) {
    Words solvers;
    const Json all = contestants(folder);
    for (const auto& [name, each] : all.items()) solvers.push_back(each["solved"] == 1 ? name : "");
    EXPECT_THAT(solvers, ElementsAre("Cy Ng (71)", "Cy Ng (72)", "ann", "bob", "dee", "eli"));
  }
}

TEST_F(Coaching, SeveralContestantsNeverBecomeOne) {
  echo_problem(one);
  zip("class/hw_2026_11_ann.zip", "{'p.py': " + right_source + "}");
  zip("class/hw_2026_12_bob.zip", "{'p.py': ''}");
  write("class/section/Cy_71_assignsubmission_file_p.py", python("n"));
  write("class/section/Di_72_assignsubmission_file_p.py", python("0"));
  zip("class/Hw_2026_13_eve.zip", "{'p.py': ''}");
  zip("class/download.zip", "{'fay_1201_88121_p.py': '', 'gus_1202_88122_p.py': ''}");
  const Json all = contestants();
  EXPECT_EQ(all.size(), 3);
  EXPECT_EQ(all["hw_2026_12_bob"]["solved"], 0);
  zip("wrapped.zip", "{'marks.csv': '', 'class/loose.py': '', 'class/ann/p.py': " + right_source +
                         ", 'class/bob/p.py': ''}");
  EXPECT_EQ(contestants("wrapped.zip").size(), 2);
  zip("alone.zip", "{'ann/p.py': " + right_source + "}");
  EXPECT_EQ(contestants("alone.zip")["ann"]["solved"], 1);
}

TEST_F(Coaching, NumbersInNamesAreNotAlwaysCanvass) {
  echo_problem(one);
  for (const char* name : {"P_12_30_ann", "P_12_31_bob", "P_11_29_cy", "hw_1_2041_di",
                           "hw_1_2042_ed", "hw_2_2042_fay"})
    zip(std::string("class/") + name + ".zip", "{'p.py': ''}");
  write("class/gus/p_12_30_2026.py", python("n"));
  write("class/gus/old_11_28_2026.py", python("0"));
  const Json all = contestants();
  EXPECT_EQ(all.size(), 7);
  EXPECT_EQ(all["gus"]["solved"], 1);
}

TEST_F(Coaching, AClassMayLieInAHeaderAndASource) {
  echo_problem(one);
  write("class/ann/P.h", "struct P { int f(int n); };\n");
  write("class/ann/work.cpp", "#include \"P.h\"\nint P::f(int n) { return n; }\n");
  EXPECT_EQ(contestants()["ann"]["solved"], 1);
}

TEST_F(Coaching, AFileIsTriedOnEachProblemThatItsOwnPathNames) {
  echo_problem(one);
  fs::copy(path("testdata/P"), path("testdata/P-ii"));
  write("P-ii/ann/P.py", python("n"));
  write("P-ii/bob/p_2.py", python("n"));
  write("P-ii/cy/P-ii/P.py", python("n"));
  const Json all = contestants("P-ii");
  EXPECT_EQ(all["ann"]["problems"]["P-ii"], nullptr);
  EXPECT_EQ(all["ann"]["solved"], 1);
  EXPECT_EQ(all["bob"]["solved"], 2);
  EXPECT_EQ(all["cy"]["solved"], 2);
}

TEST_F(Coaching, AMisnamedClassIsACompileErrorWithAHint) {
  echo_problem(one);
  write("class/ann/hw.py", "class Node: pass\nclass Solution:\n  def f(self, n): return n\n");
  judge({"scoreboard", "class", "--feedback", "pages"});
  EXPECT_THAT(read("pages/ann.html"), HasSubstr("Its class is called Solution; rename it to P."));
}

TEST_F(Coaching, ABadArchiveLeavesOnlyItsOwnCellOpen) {
  echo_problem(one);
  zip("class/big.zip", "{'zeros': '0' * 34_000_000}");
  zip("class/many.zip", "{str(i): '' for i in range(5001)}");
  zip("class/out.zip", "{'" + path("escaped.py").string() + "': 'x'}");
  write("class/torn/work.zip", "PK");
  write("class/torn/draft.py", python("0"));
  write("class/fine/p.py", python("n"));
  const Json all = contestants();
  const auto cause = [&](const char* name) {
    return all[name]["problems"]["P"].value("to_settle", "");
  };
  EXPECT_THAT(cause("big"), HasSubstr("limit of 32 MB"));
  EXPECT_THAT(cause("many"), HasSubstr("limit of 5,000 files"));
  EXPECT_THAT(cause("out"), HasSubstr("leads out"));
  EXPECT_THAT(cause("torn"), HasSubstr("cannot be unpacked"));
  EXPECT_EQ(all["fine"]["solved"], 1);
  EXPECT_FALSE(fs::exists(path("escaped.py")));
}

TEST_F(Coaching, OnlyCodeThatIsTheSameIsListedAsAlike) {
  echo_problem(one);
  write("class/ann/p.py", "class P:\n  def f(self, n):\n    top = max(n, 0)\n    return top\n");
  write("class/bob/p.py",
        "class P:\n\tdef f(self,k):  # mine\n\t\t'''Doc.'''\n\t\tt=max(k,0)\n\n\t\treturn t");
  write("class/cat/p.py", "class P:\n  def f(self, n):\n    top = min(n, 0)\n    return top\n");
  EXPECT_EQ(judge({"scoreboard", "class", "--json", "-"}).json()["same_code"],
            Json::parse(R"([{"problem": "P", "files": ["ann/p.py", "bob/p.py"]}])"));
}

TEST_F(Coaching, AHandoutJudgesByItselfAndHoldsNothingHidden) {
  echo_problem(one,
               {{"checker", "checker.py"}, {"generator", "g.py"}, {"points", {{"hidden", 9}}}});
  write("testdata/P/hidden.json", R"([{"args": [987], "expected": 987}])");
  write("testdata/P/g.py", "secret = 1\n");
  const std::string checker =
      "class Checker:\n  def check(self, n, expected, received): return '' if received >= n else "
      "'low'\n";
  write("testdata/P/checker.py", "import g\n" + checker);
  const Words exporting = {"export", "out", "--format", "student", "--problem", "P"};
  EXPECT_EQ(judge(exporting).code, 2);
  EXPECT_FALSE(fs::exists(path("out")));
  write("testdata/P/checker.py", checker);
  ASSERT_EQ(judge(exporting).code, 0);
  EXPECT_EQ(run({"grep", "-rE", "987|secret|right.py|hidden", "out"}).out, "");
  write("out/solution/P/P.py", python("n + 1"));
  EXPECT_EQ(judge({"test", "out/solution/P/P.py", "--problem", "out/testdata/P"}).code, 0);
  EXPECT_EQ(judge(exporting).code, 2);
  EXPECT_EQ(read("out/solution/P/P.py"), python("n + 1"));
}

TEST_F(Coaching, HelpAndTablesFitSixtyColumns) {
  environment.emplace_back("COLUMNS=60");
  for (const Words& command :
       {Words{"--help"}, Words{"test", "--help"}, Words{"list", "--library"}}) {
    const std::string out = judge(command).out;
    EXPECT_GT(split_lines(out).size(), 20);
    for (const std::string_view line : split_lines(out)) EXPECT_LE(line.size(), 60) << line;
  }
  EXPECT_THAT(judge({"list", "--library", "--search", "EXACTLY one  pair"}).out,
              testing::AllOf(HasSubstr("two-sum "), Not(HasSubstr("3sum"))));
}

}  // namespace
}  // namespace judge
