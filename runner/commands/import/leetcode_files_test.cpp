#include "commands/import/leetcode_files.h"

#include <gmock/gmock.h>

#include "base/text.h"

namespace judge {
namespace {

class LeetCodeFolders : public testing::Test {
 protected:
  // Writes a statement or a solution, as the name suggests.
  void add(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
      const bool is_code = name.ends_with(".java");
      files.push_back(folder.path() / name);
      write_scratch_file(
          files.back(), is_code ? "class Solution { int f(int n) { return n; } }"
                                : "Give back the number n.\nExample 1:\nInput: n = 1\nOutput: 1\n");
    }
  }

  // "slug: solution solution" for each claim.
  std::vector<std::string> claimed() {
    std::vector<std::string> lines;
    for (const Claim& claim : claim_leetcode_files(files)) {
      const Offer offer = claim.read().offers.at(0);
      lines.push_back(offer.folder + ":");
      for (const OfferedSolution& solution : offer.solutions)
        lines.back() += " " + solution.name.string();
    }
    return lines;
  }

  TemporaryFolder folder;
  std::vector<fs::path> files;
};

TEST_F(LeetCodeFolders, AReadmeSpeaksForItsFolder) {
  add({"0001.one/README.md", "0001.one/README_EN.md", "0001.one/A.java", "0001.one/B.java",
       "2-two/question.md", "2-two/java/C.java"});
  EXPECT_THAT(claimed(), testing::ElementsAre("one: A.java B.java", "two: C.java"));
  EXPECT_THAT(files, testing::IsEmpty());
}

TEST_F(LeetCodeFolders, OfTwoStatementsTheEnglishOneIsTaken) {
  add({"one/README.md", "one/README_EN.md", "one/A.java"});
  write_scratch_file(files[0], "示例 1:\n输入: n = 1\n输出: 1\n\n    int maxOutput(int n)\n");
  EXPECT_EQ(claim_leetcode_files(files).at(0).source.filename(), "README_EN.md");
}

TEST_F(LeetCodeFolders, InAFolderOfManyTheNumberOrTheNamePairsThem) {
  add({"001-one.md", "1.java", "Other.java", "two.html", "two.java"});
  EXPECT_THAT(claimed(), testing::ElementsAre("one: 1.java", "two: two.java"));
  EXPECT_THAT(files, testing::ElementsAre(folder.path() / "Other.java"));
}

TEST_F(LeetCodeFolders, NamingTheStatementAloneIsEnough) {
  add({"pasted.txt", "Mine.java"});
  files.pop_back();
  EXPECT_THAT(claimed(), testing::ElementsAre("pasted: Mine.java"));
}

}  // namespace
}  // namespace judge
