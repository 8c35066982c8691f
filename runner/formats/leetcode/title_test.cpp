#include "formats/leetcode/test_pages.h"

namespace judge {
namespace {

TEST(LeetCodeTitle, TakesNoMarkupOrPartForTheTitle) {
  const auto read = [](const std::string& heading) {
    return read_page(page_with(heading + "\n\nCount the books that are tall.", "n = 1", "1"),
                     cpp_solution("int f(int n);"));
  };
  EXPECT_EQ(to_string(read("# [7. Tall Books][link] (Easy)").statement.problem.origin),
            "7. Tall Books, Easy");
  EXPECT_EQ(read("## Problem Statement:").slug, "folder");
  EXPECT_EQ(read("# 7. 最高的 k 本书").slug, "folder");
  EXPECT_EQ(read("# [7. O`Shelf \U0001F512](https://example.com/7)").statement.problem.origin.title,
            "OShelf");
}

TEST(LeetCodeTitle, FindsTheLinkAtTheFootAndTheNumberInTheFolder) {
  const std::string page = page_with(
      "# [Tall Books][title]\n\n1. Count the books that are taller than all of the marks on the "
      "wall.",
      "n = 1", "1\n\n## Notes\n\n[title]: https://leetcode.com/problems/tall-books-ii");
  const LeetCodeProblem read = read_leetcode_problem({.name = "0007",
                                                      .statement = Document{"s.md", page},
                                                      .code = {cpp_solution("int f(int n);")}});
  EXPECT_EQ(read.slug, "tall-books-ii");
  EXPECT_EQ(to_string(read.statement.problem.origin), "7. Tall Books");
}

}  // namespace
}  // namespace judge
