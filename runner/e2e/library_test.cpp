// The problems that come with the judge, as someone in an empty folder meets them.

#include "base/text.h"
#include "e2e/scenario.h"

namespace judge {
namespace {

using testing::StartsWith;

const fs::path library_root = JUDGE_SOURCE_DIR "/runner/library";

class Library : public Scenario {
 protected:
  void copy_reference(const std::string& slug, const fs::path& to) const {
    write(to, read_file(library_root / "solution" / slug / "reference.py", megabyte));
  }

  Finished test_examples(const std::string& file) const {
    return judge({"test", file, "--case", "examples/*"});
  }
};

TEST_F(Library, EveryProblemLoadsAndIsWhole) {
  const Finished listed = judge({"list", "--library", "--json", "-"});
  ASSERT_EQ(listed.code, 0) << listed;
  const Json problems = listed.json()["problems"];
  EXPECT_EQ(problems.size(), 224);
  for (const Json& entry : problems) {
    const std::string slug = entry["name"];
    SCOPED_TRACE(slug);
    EXPECT_EQ(entry["challenge"], "yes");
    EXPECT_GE(entry["solutions"], 3);
    EXPECT_TRUE(fs::exists(library_root / "solution" / slug / "naive.py"));
    EXPECT_TRUE(fs::exists(library_root / "testdata" / slug / "statement.md"));
    const Json problem =
        Json::parse(read_file(library_root / "testdata" / slug / "problem.json", megabyte));
    EXPECT_THAT(problem["origin"]["url"].get<std::string>(), HasSubstr("/" + slug + "/"));
    EXPECT_FALSE(problem["tags"].empty());
    EXPECT_EQ(problem["mimic_site"], true);
    EXPECT_THAT(problem.dump(), Not(HasSubstr("unsure")));
  }
  uintmax_t bytes = 0;
  for (const auto& file : fs::recursive_directory_iterator(library_root))
    bytes += file.is_regular_file() ? file.file_size() : 0;
  EXPECT_LT(bytes, 4'000'000);
}

TEST_F(Library, EveryReferencePassesItsStoredCases) {
  Words arguments = {"test", "--brief", "--case", "e*/*"};
  for (const fs::path& folder : list_folder(library_root / "solution"))
    arguments.push_back(folder / "reference.py");
  const Finished run = judge(arguments);
  EXPECT_EQ(run.code, 0) << run;
}

TEST_F(Library, AStarterIsNeverWrittenOverASolution) {
  copy_reference("two-sum", "two-sum.py");
  const std::string before = read("two-sum.py");
  EXPECT_EQ(judge({"new", "two-sum", "--language", "python"}).code, 2);
  EXPECT_EQ(read("two-sum.py"), before);
  EXPECT_THAT(judge({"test", "two-sum.py"}).out, StartsWith("AC  two-sum  two-sum.py"));
}

TEST_F(Library, ThePathOrAMethodOfItsOwnTellsTheProblem) {
  for (const char* file :
       {"house-robber-ii.py", "0213/Solution.py", "213. House Robber II.py",
        "0213-house-robber-ii/house_robber.py", "house-robber-ii/submission-12.py"}) {
    copy_reference("house-robber-ii", file);
    EXPECT_THAT(test_examples(file).out, StartsWith("AC  house-robber-ii ")) << file;
  }
  for (const char* file : {"Arrays II/mine.py", "climbing-stairs.py"}) {
    copy_reference("min-cost-climbing-stairs", file);
    EXPECT_THAT(test_examples(file).out, StartsWith("AC  min-cost-climbing-stairs ")) << file;
  }
}

TEST_F(Library, ASolutionThatMayBeForAnotherProblemGetsNoVerdict) {
  copy_reference("house-robber", "mine.py");
  copy_reference("regular-expression-matching", "wildcard-matching.py");
  copy_reference("single-number", "single-number-iii.py");
  copy_reference("find-minimum-in-rotated-sorted-array", "0154.py");
  write("helper.py",
        "class Solution:\n  def isSymmetricList(self, head): return self.reverseList(head)\n"
        "  def reverseList(self, head): return head\n");
  copy_reference("binary-search", "binary-search/rotated.py");
  copy_reference("missing-number", "missing-number-in-arithmetic-progression.py");
  copy_reference("binary-search", "0081-rotated-with-repeats/binary_search.py");
  copy_reference("word-break", "0140-word-break.py");
  copy_reference("word-break", "Word Break II/word_break.py");
  copy_reference("two-sum-ii-input-array-is-sorted", "twoSum.py");
  copy_reference("binary-search", "binary-search/81.py");
  copy_reference("binary-search", "search_in_rotated_sorted_array/binary_search.py");
  // The copy that this makes must not take them either.
  copy_reference("house-robber", "house-robber.py");
  ASSERT_EQ(judge({"call", "house-robber.py", "[1]", "--save"}).code, 0);
  for (const char* file :
       {"mine.py", "wildcard-matching.py", "single-number-iii.py", "0154.py", "helper.py",
        "0140-word-break.py", "Word Break II/word_break.py", "twoSum.py", "binary-search/81.py",
        "search_in_rotated_sorted_array/binary_search.py", "binary-search/rotated.py",
        "0081-rotated-with-repeats/binary_search.py",
        "missing-number-in-arithmetic-progression.py"}) {
    const Finished run = test_examples(file);
    EXPECT_EQ(run.code, 2) << run;
    EXPECT_THAT(run.err, HasSubstr("--problem"));
  }
}

TEST_F(Library, TheWorkspaceGoesFirstUnlessItsProblemIsAnotherOfTheSite) {
  write("testdata/lookup/examples.json", R"([{"args": [[4], 4], "expected": 0}])");
  Json problem = Json::parse(R"({"style": "leetcode", "class": "Solution", "method": "search",
      "parameters": [{"name": "nums", "type": "int[]"}, {"name": "target", "type": "int"}],
      "returns": "int"})");
  write("testdata/lookup/problem.json", problem.dump());
  copy_reference("binary-search", "binary-search.py");
  EXPECT_THAT(test_examples("binary-search.py").out, StartsWith("AC  lookup "));
  problem["origin"]["number"] = "81";
  write("testdata/lookup/problem.json", problem.dump());
  EXPECT_THAT(test_examples("binary-search.py").out, StartsWith("AC  binary-search "));
}

TEST_F(Library, SavingACaseCopiesTheProblemToTheWorkspace) {
  copy_reference("two-sum", "two-sum.py");
  const Finished saved = judge({"call", "two-sum.py", "[41,1,17]", "58", "--save"});
  EXPECT_EQ(saved.code, 0) << saved;
  EXPECT_THAT(read("testdata/two-sum/saved.json"), HasSubstr("[41, 1, 17]"));
  EXPECT_FALSE(fs::exists(library_root / "testdata/two-sum/saved.json"));
  EXPECT_THAT(judge({"test", "two-sum.py", "--case", "s*/0"}).out, HasSubstr("2 cases"));
}

TEST_F(Library, AnOverflowIsARuntimeErrorAsOnTheSite) {
  write("reverse-integer.cpp", R"(struct Solution {
    int reverse(int x) {
      int turned = 0;
      for (int before; x != 0; x /= 10) {
        before = turned;
        turned = turned * 10 + x % 10;
        if (turned / 10 != before) return 0;
      }
      return turned;
    }
  };)");
  const Finished run = judge({"test", "reverse-integer.cpp", "--case", "edges/*"});
  EXPECT_THAT(run.out, StartsWith("RE ")) << run;
  EXPECT_THAT(run.out, HasSubstr("signed integer overflow"));
}

TEST_F(Library, AGlobalLastsFromOneCaseToTheNextAsOnTheSite) {
  write("contains-duplicate.py",
        "seen = []\nclass Solution:\n  def containsDuplicate(self, nums):\n"
        "    seen.extend(nums)\n    return len(set(seen)) < len(seen)\n");
  const Finished run =
      judge({"test", "contains-duplicate.py", "--case", "edges/*", "--json", "r.json"});
  EXPECT_THAT(run.out, StartsWith("WA ")) << run;
  EXPECT_THAT(run.out, HasSubstr("in the same process"));
  const std::string first = Json::parse(read("r.json"))["results"][0]["detail"];
  EXPECT_EQ(
      judge({"test", "contains-duplicate.py", "--case", first.substr(0, first.find(':'))}).code, 1);
}

TEST_F(Library, PythonMayReturnALengthBeyondTheArrayAsOnTheSite) {
  write("0080.py", "class Solution:\n  def removeDuplicates(self, nums): return 2\n");
  EXPECT_EQ(judge({"call", "0080.py", "[5]", "--expect", "[5]"}).code, 0);
}

TEST_F(Library, GenerateDoesNotTakeTheNameOfASeededSet) {
  EXPECT_EQ(judge({"generate", "--problem", "house-robber", "--set", "small"}).code, 2);
  EXPECT_FALSE(fs::exists(path("testdata")));
}

TEST_F(Library, AnImportGainsTheCheckerAndTheConstraints) {
  write(
      "saved/find-peak-element/question.md",
      "# 162. Find Peak Element\n\nName a summit of nums.\n\nExample 1:\n\nInput: nums = [9,2,7]\n"
      "Output: 0\n\nConstraints:\n\n- 1 <= nums.length <= 1000\n");
  write("saved/find-peak-element/last.py",
        "class Solution:\n  def findPeakElement(self, nums: List[int]) -> int:\n"
        "    return max(i for i in range(len(nums)) if i == 0 or nums[i - 1] < nums[i])\n");
  ASSERT_EQ(judge({"import", "saved"}).code, 0);
  EXPECT_THAT(judge({"test"}).out, StartsWith("AC  find-peak-element"));
  EXPECT_THAT(judge({"call", "solution/find-peak-element/last.py", "[3,3]"}).err,
              HasSubstr("breaks the constraints"));
  const std::string first = read("testdata/find-peak-element/problem.json");
  ASSERT_EQ(judge({"import", "--refresh"}).code, 0);
  EXPECT_EQ(read("testdata/find-peak-element/problem.json"), first);
}

}  // namespace
}  // namespace judge
