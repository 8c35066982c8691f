// `judge call`.

#include "e2e/scenario.h"

namespace judge {
namespace {

class Call : public Scenario {
 protected:
  Call() {
    problem("string[] f(string[] a, string b, long n)", "[]");
    write("a.cpp", cpp_class("vector<string> f(vector<string> a, string b, long long n) {"
                             "  puts(\"a log\"); a.push_back(b + to_string(n)); return a; }"));
  }
};

TEST_F(Call, TakesEitherNotationAndPrintsTheAnswerAlone) {
  for (const std::string array : {R"({"x, y", "}"})", R"(["x, y","}"])"}) {
    const Finished run = judge({"call", "a.cpp", array, "test", "-5000000000"});
    EXPECT_EQ(run.code, 0) << run;
    EXPECT_EQ(run.out, "{\"x, y\", \"}\", \"test-5000000000\"}\n");
    EXPECT_THAT(run.err, HasSubstr("a log"));
  }
  EXPECT_EQ(judge({"call", "a.cpp", "--", "{}", "--json", "1LL"}).out, "{\"--json1\"}\n");
  EXPECT_EQ(judge({"call", "a.cpp", "[]", "", "1", "--json", "-"}).json()["actual"],
            Json::array({"1"}));
}

TEST_F(Call, RefusesBadArguments) {
  EXPECT_THAT(judge({"call", "a.cpp", "{}"}).err, HasSubstr("takes 3 arguments, but got 1"));
  const Finished run = judge({"call", "a.cpp", "{}", "b", "1.5"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("argument n must be a long, but is 1.5"));
}

TEST_F(Call, SavesTheAnswerOfExpectOrTheReferenceAndNeverItsOwn) {
  EXPECT_EQ(judge({"call", "a.cpp", "{}", "b", "1", "--save"}).code, 2);
  EXPECT_FALSE(fs::exists(path("testdata/P/saved.json")));
  EXPECT_EQ(judge({"call", "a.cpp", "{}", "b", "1", "--save", "--expect", "[\"b1\"]"}).code, 0);

  problem("string[] f(string[] a, string b, long n)", "[]", {{"reference", "right.py"}});
  write("solution/P/right.py", "class P:\n  def f(self, a, b, n): return ['right'] * (2 // n)");
  EXPECT_EQ(judge({"call", "a.cpp", "{}", "b", "2", "--save"}).code, 1);
  EXPECT_EQ(judge({"call", "a.cpp", "{}", "b", "0", "--save"}).code, 3);
  EXPECT_EQ(read("testdata/P/saved.json"), R"([
  {"args": [[], "b", 1], "expected": ["b1"]},
  {"args": [[], "b", 2], "expected": ["right"]}
]
)");
}

}  // namespace
}  // namespace judge
