#include <gmock/gmock.h>

#include <cstdlib>

#include "commands/import/import.h"
#include "formats/json/case_file.h"
#include "formats/json/problem_file.h"

namespace judge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

const std::string doubling = "print(2 * int(input()))\n";

class ImportingPackages : public testing::Test {
 protected:
  ImportingPackages() {
    put("problem.yaml", "name: Twice\n");
    put(".timelimit", "1.5\n");
    put_case("sample/1");
    put_case("secret/a");
    put("submissions/accepted/a.py", doubling);
  }

  fs::path at(const std::string& name) const { return scratch_.path() / name; }
  void put(const std::string& name, const std::string& text) const {
    write_scratch_file(at("cup/twice/" + name), text);
  }
  void put_case(const std::string& name) const {
    put("data/" + name + ".in", "2\n");
    put("data/" + name + ".ans", "4\n");
  }
  void remove(const std::string& name) const { fs::remove_all(at("cup/twice/" + name)); }
  std::string text_of(const std::string& name) const {
    return try_read_file(at(name)).value_or("");
  }
  Problem problem() const { return load_problem(at("testdata/twice")); }

  ImportResult import(const std::string& name = "cup") {
    const auto get_judge = [&]() -> Judge& {
      setenv("XDG_CACHE_HOME", at("cache").c_str(), 1);
      return judge_.emplace(Settings{.jobs = 2}, [](const std::string&) {});
    };
    return import_paths({at(name)},
                        {.workspace = {scratch_.path()},
                         .starter_language = language_named("cpp"),
                         .judge = get_judge},
                        [](size_t, size_t) {});
  }

  std::vector<std::string> case_names() const {
    std::vector<std::string> names;
    std::ranges::transform(load_cases(at("testdata/twice"), problem().signature),
                           std::back_inserter(names), &Case::name);
    return names;
  }

  // Puts the file into the package for one import.
  std::string refusal_of(const std::string& name, const std::string& text) {
    put(name, text);
    const ImportResult result = import();
    remove(name);
    put("problem.yaml", "");
    EXPECT_FALSE(fs::exists(at("testdata/twice")));
    return result.unsupported.empty() ? result.items.at(0).error : result.unsupported[0].cause;
  }

 private:
  TemporaryFolder scratch_;
  std::optional<Judge> judge_;
};

TEST_F(ImportingPackages, TakesLimitsFlagsCasesAndTheStatement) {
  put("problem.yaml", "limits: {memory: 64}\nvalidator_flags: float_absolute_tolerance 1e-3\n");
  put("problem_statement/problem.en.tex", "\\problemname{Twice}\nGiven $n \\le 9$. % a remark\n");
  put_case("secret/big/inner/b");
  EXPECT_EQ(import().items.at(0).error, "");
  EXPECT_EQ(problem().limits.time, Seconds(1.5));
  EXPECT_EQ(problem().limits.memory_mb, 64);
  EXPECT_EQ(problem().checker.tokens.absolute_tolerance, 1e-3);
  EXPECT_FALSE(problem().checker.tokens.relative_tolerance);
  EXPECT_TRUE(problem().checker.tokens.ignores_case);
  EXPECT_EQ(problem().origin.title, "Twice");
  EXPECT_EQ(problem().reference, "a.py");
  EXPECT_THAT(case_names(), ElementsAre("examples/1", "big/inner-b", "secret/a"));
  EXPECT_EQ(text_of("testdata/twice/statement.txt"), "Twice\nGiven n <= 9.\n");
}

TEST_F(ImportingPackages, DeclaresVerdictsAndNamesWhatItLeavesOut) {
  put("submissions/run_time_error/a.py", "1 / 0");
  put("submissions/accepted/old.py", "print 'a'\n");
  put("submissions/accepted/a.rs", "");
  put("submissions/accepted/two/a.py", "");
  put("submissions/accepted/two/b.py", "");
  put("submissions/other/b.py", "");
  EXPECT_THAT(
      import().items.at(0).warnings,
      testing::IsSupersetOf({"left out submissions in Python 2: accepted/old.py",
                             "left out submissions in other languages: accepted/a.rs",
                             "left out submissions in several files: accepted/two",
                             "left out submissions with no verdict to expect: other/b.py"}));
  EXPECT_EQ(text_of("solution/twice/a.py"), doubling);
  EXPECT_EQ(text_of("solution/twice/a_run_time_error.py"), "1 / 0\n# judge: expect RE, MLE\n");
}

TEST_F(ImportingPackages, ReadsTheNewFormat) {
  put("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nconstants: {k: 7}\n");
  remove("data/secret");
  for (const std::string group : {"one", "two"}) put_case("secret/" + group + "/a");
  put("data/secret/one/test_group.yaml", "max_score: 30\n");
  put("data/secret/two/test_group.yaml", "max_score: 70\nscore_aggregation: sum\n");
  put("output_validator/check.py", "exit(42)  # {{k}}\n");
  put("submissions/slow/b.py", "\n");
  put("submissions/submissions.yaml", "slow/{b,c}.*: {permitted: [AC, TLE], required: [TLE]}\n");
  EXPECT_THAT(import().items.at(0).warnings, Contains(HasSubstr("as they are here: two")));
  EXPECT_THAT(problem().points, ElementsAre(Pair("one", 30), Pair("two", 70)));
  EXPECT_EQ(text_of("testdata/twice/" + problem().checker.output_validator), "exit(42)  # 7\n");
  EXPECT_EQ(text_of("solution/twice/b.py"), "\n# judge: expect TLE\n");
}

TEST_F(ImportingPackages, TakesPointsFromTheDefaultGrader) {
  put("problem.yaml", "type: scoring\n");
  remove("data/secret");
  for (const std::string name : {"one/a", "one/b", "two/a", "two/b"}) put_case("secret/" + name);
  put("data/testdata.yaml", "grader_flags: ignore_sample\naccept_score: 20\n");
  put("data/secret/one/testdata.yaml", "grader_flags: min\n");
  EXPECT_THAT(import().items.at(0).warnings, Contains(HasSubstr("as they are here: two")));
  EXPECT_THAT(problem().points, ElementsAre(Pair("one", 20), Pair("two", 40)));
}

TEST_F(ImportingPackages, DerivesAMissingTimeLimit) {
  remove(".timelimit");
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 30}\n");
  put("submissions/accepted/0.py", "print(5)\n");
  EXPECT_THAT(import().items.at(0).warnings, Contains(HasSubstr("0.py does not count")));
  EXPECT_EQ(problem().limits.time, Seconds(30));
  EXPECT_EQ(problem().reference, "a.py");
}

TEST_F(ImportingPackages, RefusesByName) {
  for (const std::string type : {"interactive", "multi-pass", "submit-answer"})
    EXPECT_THAT(refusal_of("problem.yaml", "type: [" + type + "]"), HasSubstr(type));
  EXPECT_THAT(refusal_of("problem.yaml", "validation: custom score"), HasSubstr("gives scores"));
  EXPECT_THAT(refusal_of("problem.yaml", "validation: custom"), HasSubstr("has none"));
  EXPECT_THAT(refusal_of("problem.yaml", "validator_flags: loose"), HasSubstr("no flag loose"));
  EXPECT_THAT(refusal_of("problem.yaml", "\nlimits: {memory: x}"), HasSubstr("problem.yaml:2:18"));
  EXPECT_THAT(refusal_of("problem.yaml", "name: [a"), HasSubstr("not YAML"));
  EXPECT_THAT(refusal_of("data/testdata.yaml", "grading: custom"), HasSubstr("grader"));
  EXPECT_THAT(refusal_of("data/secret/testdata.yaml", "output_validator_flags: case_sensitive"),
              HasSubstr("flags differ"));
  EXPECT_THAT(refusal_of("include/cpp/a.h", ""), HasSubstr("include/"));
}

TEST_F(ImportingPackages, FollowsLinksOnlyWithinThePackage) {
  write_scratch_file(at("private"), "4\n");
  for (const std::string name : {"b", "c"}) put("data/secret/" + name + ".in", "2\n");
  fs::create_symlink("a.ans", at("cup/twice/data/secret/b.ans"));
  fs::create_symlink(at("private"), at("cup/twice/data/secret/c.ans"));
  const std::vector<std::string> warnings = import().items.at(0).warnings;
  EXPECT_THAT(warnings, Contains("left out data/secret/c.ans, which leads out of the package"));
  EXPECT_THAT(warnings, Contains("left out, for lack of an answer: data/secret/c.ans"));
  EXPECT_THAT(case_names(), ElementsAre("examples/1", "secret/a", "secret/b"));
}

TEST_F(ImportingPackages, JoinsTheFilesOfAJavaSubmission) {
  put("submissions/accepted/two/Io.java", "import java.io.*;\nclass Io {}");
  put("submissions/accepted/two/Io.class", "");
  put("submissions/accepted/two/Main.java", "import java.util.*; class Main {}");
  import();
  EXPECT_EQ(text_of("solution/twice/two.java"),
            "import java.io.*;\nimport java.util.*;\n\nclass Io {}\n class Main {}\n");
}

TEST_F(ImportingPackages, NamesACaseThatTheFormatIgnores) {
  put_case("secret/-5");
  EXPECT_THAT(import().items.at(0).warnings, Contains(HasSubstr("left out data/secret/-5.in")));
}

TEST_F(ImportingPackages, GivesSamplesNoPointsThatAreNotAdded) {
  put("problem.yaml", "type: scoring\n");
  put("data/testdata.yaml", "accept_score: 100\ngrader_flags: min\n");
  import();
  EXPECT_THAT(problem().points, ElementsAre(Pair("secret", 100)));
}

TEST_F(ImportingPackages, ReadsTheScoresOfADraft) {
  put("problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring\n");
  put_case("secret/small/1");
  put("data/secret/small/testdata.yaml", "scoring: {score: 30, aggregation: min}\n");
  import();
  EXPECT_THAT(problem().points, ElementsAre(Pair("small", 30)));
}

TEST_F(ImportingPackages, OverwritesNothing) {
  write_scratch_file(at("solution/twice/a.py"), "mine");
  import();
  EXPECT_EQ(text_of("solution/twice/a.py"), "mine");
  EXPECT_EQ(problem().reference, "a_accepted.py");
  const ImportItem again = import().items.at(0);
  EXPECT_EQ(again.error, "");
  EXPECT_THAT(again.written, IsEmpty());
  put("problem.yaml", "name: Thrice\n");
  EXPECT_THAT(import().items.at(0).error, HasSubstr("has another problem"));
}

TEST_F(ImportingPackages, UnpacksAZip) {
  const std::string command = "python3 -m zipfile -c " + shell_word(at("cup.kpp").native()) + " " +
                              shell_word(at("cup").native());
  ASSERT_EQ(std::system(command.c_str()), 0);  // NOLINT(bugprone-command-processor)
  EXPECT_EQ(import("cup.kpp").items.at(0).error, "");
  EXPECT_THAT(case_names(), ElementsAre("examples/1", "secret/a"));
}

}  // namespace
}  // namespace judge
