#include "formats/leetcode/leetcode_problem.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.h"
#include "formats/leetcode/unsupported.h"
#include "testing/errors.h"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const CodeFile tall_books{
    "a.java", "class Solution { public int taller(int[] b, String mark) { return 0; } }",
    Syntax::Java};

LeetCodeProblem read_page(const std::string& page, const CodeFile& code = tall_books) {
  return read_leetcode_problem(
      {.name = "folder", .statement = Document{"s.md", page}, .code = {code}});
}

std::string page_with(std::string_view story, std::string_view input, std::string_view output) {
  return fmt::format("{}\n\nExample 1:\nInput: {}\nOutput: {}\n", story, input, output);
}

CodeFile cpp_solution(std::string_view members) {
  return {"a.cpp", fmt::format("class Solution {{ public: {} }};", members)};
}

std::vector<std::string> calls_of(const Signature& signature, const std::vector<Case>& cases) {
  std::vector<std::string> texts;
  texts.reserve(cases.size());
  for (const Case& test : cases) {
    texts.push_back(call_text(signature, test.arguments) + " = " +
                    to_text(test.expected, Site::LeetCode));
  }
  return texts;
}

std::string unsupported_kind(const std::string& page, const CodeFile& code) {
  try {
    read_page(page, code);
    return "";
  } catch (const Unsupported& unsupported) {
    return std::string(unsupported.kind);
  }
}

constexpr const char* forms_of_one_page[] = {
    R"page(<h2><a href="https://leetcode.com/problems/tall-books/">7. Tall Books</a></h2><h3>Easy</h3><hr>
<p>Count the <code>books</code> that are taller than the&nbsp;mark.</p>
<p><strong class="example">Example 1:</strong></p>
<pre><strong>Input:</strong> books = [3,9], mark = &quot;*a* &lt;b&gt;&quot;

<strong>Output:</strong> 1
<strong>Explanation:</strong> Just one.</pre>
<p><strong>Constraints:</strong></p>
<ul>
	<li><code>1 &lt;= books.length &lt;= 10<sup>5</sup></code></li>

	<li><code>-9 &lt;= books[i] &lt;= 2 * 50</code></li>
</ul>
<strong>Follow-up:</strong> Can you do it lying down?)page",

    R"page(---
difficulty: Easy
---
# [7. Tall Books](https://leetcode.com/problems/tall-books)

Count the books that are taller than the mark.

<p><strong>Example 1:</strong></p>
<div class="example-block">
<p><strong>Input:</strong> <span>books = [3,9], mark = &quot;*a* &lt;b&gt;&quot;</span></p>

<p><strong>Output:</strong> <span>1</span></p>

<p><strong>Explanation:</strong></p>

<p>Just one.</p>
</div>

### Constraints

1. $1 \le books.length \le 10^{5}$
2. -9 ≤ books[i] ≤ 2 × 50

## Solutions

Input: none of this is an example)page",

    R"page(7\. Tall Books

Easy

Count the `books` that are _taller_ than the **mark**.

**Example 1:**

![](https://example.com/shelf.png)

**Input:** books = \[3,9\], mark = "\*a* <b>"

**Output:** 1

**Explanation:** Just one.

**Constraints:**

*   <code>1 <= books.length <= 10<sup>5</sup></code>
*   `-9 <= books[i] <= 2 * 50`)page",

    R"page(# 0007 - Tall Books (Easy)

> Count the books that are taller than the mark.
>
> Example:
> ```js
> Input: books = [3,
>                 9], mark = "*a* <b>" Output: 1
> Explanation: Just one.
> ```
>
> Note:
> - 1 <= books.length
>   <= 10⁵
> - -9 <= books[i] <= 2 * 50)page",

    "7. Tall Books\r\nSolved\r\nEasy\r\nTopics\r\nCount the books that are taller than the "
    "mark.\r\n"
    "\u00A0\r\nExample 1:\r\n\r\nInput: books = [3,9],\u00A0mark = “*a* <b>”\r\nOutput: 1\r\n"
    "Explanation: Just one.\r\n\r\nConstraints:\r\n\r\n1 <= books.length <= 10^5\r\n"
    "-9 <= books[i] <= 2 * 50\r\n\r\nSeen this question in a real interview before?\r\n1/5\r\n",
};

TEST(LeetCodeProblem, EveryFormOfAPageReadsTheSame) {
  for (const char* page : forms_of_one_page) {
    SCOPED_TRACE(page);
    const LeetCodeProblem read = read_page(page);
    const Statement& statement = read.statement;
    EXPECT_EQ(read.slug, "tall-books");
    EXPECT_EQ(to_string(statement.problem.origin), "7. Tall Books, Easy");
    EXPECT_EQ(declaration(statement.problem.signature), "int taller(int[] books, string mark)");
    EXPECT_EQ(trim(statement.story), "Count the books that are taller than the mark.");
    ASSERT_THAT(calls_of(statement.problem.signature, statement.examples),
                ElementsAre(R"(taller([3, 9], "*a* <b>") = 1)"));
    EXPECT_EQ(statement.examples[0].note, "Just one.");
    EXPECT_THAT(statement.constraints,
                ElementsAre("1 <= books.length <= 10^5", "-9 <= books[i] <= 2 * 50"));
  }
}

TEST(LeetCodeProblem, ReadsAnEditorsFileAndItsTestCases) {
  const std::string text = R"(# @lc app=leetcode id=7 lang=python3
#
# [7] Tall Books
#
# https://leetcode.com/problems/tall-books-ii/description/
#
# Hard (50.00%)
# Testcase Example:  '[["a"]]\n"b c d e f"'
#
# Count the books that are taller than the mark.
#
# Example 1:
#
# Input: shelf = [["a"]], mark = "b
# c"
# Output: 5000000000
#
# Constraints:
#
# The mark is never the name of one of the books, nor is it the name of a
# shelf.
# mark is short.
from tool import *
# @lc code=start
class Solution:
    def taller(self, shelf: List[List[str]],
               mark: str) -> int:
        
# @lc code=end
main()
)";
  const LeetCodeProblem read = read_leetcode_problem(
      {.code = {{"a.py", text, Syntax::Python}},
       .test_cases =
           Document{"t", "input:\n[]\n\"\"\noutput:\n0\n\ninput:\n[]\n\"x\"\noutput:\n\n"}});
  const Signature& signature = read.statement.problem.signature;
  EXPECT_EQ(read.slug, "tall-books-ii");
  EXPECT_EQ(to_string(read.statement.problem.origin), "7. Tall Books, Hard");
  EXPECT_EQ(declaration(signature), "long taller(char[][] shelf, string mark)");
  EXPECT_THAT(calls_of(signature, read.statement.examples),
              ElementsAre(R"(taller([["a"]], "b c") = 5000000000)"));
  EXPECT_THAT(read.statement.constraints,
              ElementsAre(testing::EndsWith("of a shelf."), "mark is short."));
  EXPECT_THAT(calls_of(signature, read.tests), ElementsAre(R"(taller([], "") = 0)"));
  ASSERT_EQ(read.solutions.size(), 1);
  EXPECT_TRUE(read.solutions[0].is_starter);
  EXPECT_THAT(read.solutions[0].text,
              testing::AllOf(testing::StartsWith("class"), testing::Not(HasSubstr("main"))));
}

TEST(LeetCodeProblem, ReadsAFileOfJetBrainsPlugin) {
  const std::string text = R"(//Count the books that are taller than the mark.
// Example 1:
//Input: n = 1
//Output: 1
// Constraints:
// 1 <= n <= 9 Related Topics Array
//Sorting
package mine;
public class TallBooks {
  //leetcode submit region begin(Prohibit modification and deletion)
class Solution { public int taller(int n) { return n; } }
//leetcode submit region end(Prohibit modification and deletion)
})";
  const LeetCodeProblem read =
      read_leetcode_problem({.name = "TallBooks", .code = {{"a.java", text, Syntax::Java}}});
  EXPECT_EQ(read.slug, "tall-books");
  EXPECT_THAT(read.statement.constraints, ElementsAre("1 <= n <= 9"));
  EXPECT_EQ(read.solutions.at(0).text,
            "class Solution { public int taller(int n) { return n; } }\n");
}

TEST(LeetCodeProblem, ReadsAClassWithSeveralMethods) {
  const LeetCodeProblem read =
      read_page(page_with("Keep a sum, which void clear() sets to zero.",
                          R"(["Tally","add","mean"] [[[2]],[5],[null]])", "[null,null,3.5]"),
                {"a.cpp",
                 "struct Cell { Cell(int) {} }; class Tally { public: Tally(vector<int>& start) {} "
                 "void add(int n) {} "
                 "void grow() {} void clear() {} double mean() { return 0; } };"});
  const Problem& problem = read.statement.problem;
  EXPECT_EQ(declaration(problem.signature),
            "Tally(int[] start); void add(int n); void clear(); double mean()");
  EXPECT_THAT(calls_of(problem.signature, read.statement.examples),
              ElementsAre("Tally([2]); add(5); mean() = [null, null, 3.5]"));
  EXPECT_EQ(problem.checker.tolerance, 1e-5);
}

TEST(LeetCodeProblem, TakesTheCodeOfThePageAndNotItsHelper) {
  const LeetCodeProblem read = read_leetcode_problem(
      {.name = "s0012_turn_over",
       .statement =
           Document{"s.md", page_with("Turn the list over, in place.", "head = [1,2]", "[2,1]") +
                                "```java\nclass Solution { ListNode last(ListNode head) {}\n"
                                "public void turn(ListNode a) { last(a); } }\n```\n"}});
  EXPECT_EQ(declaration(read.statement.problem.signature), "void turn(ListNode head)");
  EXPECT_EQ(read.slug, "turn-over");
  EXPECT_EQ(read.statement.problem.origin.number, "12");
  EXPECT_EQ(read.solutions.at(0).name, "Solution.java");
}

TEST(LeetCodeProblem, TellsWhichAnswersAreRight) {
  const std::pair<std::string_view, std::string_view> rows[] = {
      {"Return the rows from the top down.", ""},
      {"You may pick the rows in any order. Return the best rows.", ""},
      {"Return all the rows in sorted order.", ""},
      {"Return a list of all rows, from left to right.", ""},
      {"Return for each row the sum of all its cells.", ""},
      {"You may return the answer in any order.", "outer "},
      {"Return all paths from the door to the window.", "outer "},
      {"Return the subsets of the rows, in any order.", "outer inner "},
      {"Let answer[0] hold the short ones. They may be returned in any order.", "inner "},
      {"If there are several plans, return any of them.", "checker"},
  };
  for (const auto& [story, wanted] : rows) {
    const Problem problem =
        read_page(page_with(story, "n = 1", "[[1]]"), cpp_solution("vector<vector<int>> f(int n);"))
            .statement.problem;
    EXPECT_EQ(fmt::format("{}{}{}", problem.checker.any_order ? "outer " : "",
                          problem.checker.any_inner_order ? "inner " : "",
                          problem.needs_checker ? "checker" : ""),
              wanted)
        << story;
  }
  EXPECT_TRUE(read_page(page_with("", "n = 1", "\"a\"\nExplanation: \"b\" is also a valid answer."),
                        cpp_solution("string f(int n);"))
                  .statement.problem.needs_checker);
}

Statement counting_page(const std::string& output_and_rest) {
  return read_page(
             page_with("# 7. Count\nCount the books that are tall.", "n = 1", output_and_rest),
             cpp_solution("double f(int n);"))
      .statement;
}

TEST(LeetCodeProblem, AnIndexInTheConstraintsNamesNoOrder) {
  EXPECT_TRUE(read_page(page_with("Return all the books that stand twice.", "a = [1]",
                                  "[1]\nConstraints:\n1 <= a[i] <= 9"),
                        cpp_solution("vector<int> f(vector<int> a);"))
                  .statement.problem.checker.any_order);
}

TEST(LeetCodeProblem, ReadsOnAfterARemarkBetweenItsParts) {
  for (const std::string_view remark : {"\n\n#### Why\n\nSo.\n\n", "\nSolution:\nSo.\n\n"}) {
    const Statement statement = counting_page(fmt::format(
        "1{0}Example 2:\nInput: n = 2\nOutput: 2{0}Constraints:\n- 1 <= n <= 9", remark));
    EXPECT_EQ(statement.examples.size(), 2U) << remark;
    EXPECT_THAT(statement.constraints, ElementsAre("1 <= n <= 9")) << remark;
  }
  for (const std::string after : {"## Solutions\n\nExample 2:", "# Another\n\nExample 1:"})
    EXPECT_EQ(counting_page("1\n\n" + after + "\nInput: n = 2\nOutput: 2").examples.size(), 1U);
}

TEST(LeetCodeProblem, KeepsArithmeticWhole) {
  EXPECT_THAT(
      counting_page("1\n\n**Constraints:**\n* 1 <= n <= 10**5\n* `n <= 2**31`\n* n <= 2 *10^4")
          .constraints,
      ElementsAre("1 <= n <= 10^5", "n <= 2^31", "n <= 2 *10^4"));
  EXPECT_THAT(error_of([] { counting_page("1/2"); }), HasSubstr("the output must be one value"));
  EXPECT_EQ(counting_page("1 // 2 halves").examples.size(), 1U);
}

TEST(LeetCodeProblem, DropsNestedEmphasis) {
  const Problem problem =
      read_page(page_with("# Rows\nReturn _**any** rows_ that are `tall`_, in **any order**_.",
                          "n = 1", "[1]"),
                cpp_solution("vector<int> f(int n);"))
          .statement.problem;
  EXPECT_TRUE(problem.needs_checker);
  EXPECT_TRUE(problem.checker.any_order);
}

TEST(LeetCodeProblem, ReadsValuesAsPeopleWriteThem) {
  struct Row {
    std::string_view method, input, output, wanted;
  };
  const Row rows[] = {
      {"int f(string s)", R"(s = "a**bc**d**.**`e`")", "1", R"(f("abcd.e") = 1)"},
      {"int f(string s)", R"(s = "**|**a*b\*\*c\*\*")", "1", R"(f("**|**a*b**c**") = 1)"},
      {"int f(vector<int> a)", "a = [**1**,\n      **2**]", "1 **Note:** Or so.", "f([1, 2]) = 1"},
      {"ListNode* f(ListNode* a, int k)", "1->-2->NULL, k = 3", "2 -> 1", "f([1, -2], 3) = [2, 1]"},
      {"int f(vector<ListNode*> a)", "[\n1->2,\n3->4\n]", "1", "f([[1, 2], [3, 4]]) = 1"},
      {"int f(TreeNode* a, int k)", "[1,2]\n 1\n /\n2\n\n7", "1", "f([1, 2], 7) = 1"},
      {"int f(string s)", R"(s = "1->2")", "1", R"(f("1->2") = 1)"},
  };
  for (const Row& row : rows) {
    const Statement statement =
        read_page(page_with("# Count\nCount the books that are tall.", row.input, row.output),
                  cpp_solution(std::string(row.method) + ";"))
            .statement;
    EXPECT_THAT(calls_of(statement.problem.signature, statement.examples), ElementsAre(row.wanted));
  }
}

TEST(LeetCodeProblem, ReadsLoweredLettersAsIndices) {
  EXPECT_THAT(counting_page("1\nConstraints:\n- `1 <= leftᵢ <= 10⁸`").constraints,
              ElementsAre("1 <= left_i <= 10^8"));
}

TEST(LeetCodeProblem, APythonIntIsALongIfAConstraintOrATestNeedsIt) {
  const auto declared = [](const std::string& constraints, const std::string& tests) {
    const std::string page = page_with("Count the books that are tall.", "k = 1, n = 2, m = 3",
                                       "1\nConstraints:\n" + constraints);
    const CodeFile code{"a.py",
                        "class Solution:\n  def f(self, k: int, n: int, m: int) -> int: ...",
                        Syntax::Python};
    return declaration(read_leetcode_problem({.statement = Document{"s.md", page},
                                              .code = {code},
                                              .test_cases = Document{"t", tests}})
                           .statement.problem.signature);
  };
  EXPECT_EQ(declared("-2^31 <= k, n, m <= 2^31 - 1", ""), "int f(int k, int n, int m)");
  EXPECT_EQ(declared("1 <= k <= n <= 10^15\n1 <= m <= 9", ""), "long f(long k, long n, int m)");
  EXPECT_EQ(declared("", "input:\n1\n2\n3\noutput:\n5000000000\n"), "long f(int k, int n, int m)");
}

TEST(LeetCodeProblem, ParametersTakeTheNamesThatTheConstraintsUse) {
  const auto declared = [](const std::string& page, const CodeFile& code) {
    return declaration(read_page(page, code).statement.problem.signature);
  };
  EXPECT_EQ(declared(page_with("Count the books that pass the mark.", "old = [1], mark = 2",
                               "1\nConstraints:\nbooks.length <= mark"),
                     cpp_solution("int f(vector<int> books, int m);")),
            "int f(int[] books, int mark)");
  EXPECT_EQ(declared(page_with("- Shelf(int width) makes one.\n- void put(int[] books, int at).",
                               R"(["Shelf","put"] [[2],[[5],1]])", "[null,null]"),
                     {"a.java", "class Shelf { Shelf(int w) {} void put(int[] b, int i) {} }",
                      Syntax::Java}),
            "Shelf(int width); void put(int[] books, int at)");
}

TEST(LeetCodeProblem, TakesNoHelperClassOrEarlierAttemptForTheSolution) {
  const LeetCodeProblem alone = read_leetcode_problem(
      {.code = {{"a.java", "class Shelf { Row row; void put() {} } class Row { void add() {} }",
                 Syntax::Java}}});
  EXPECT_EQ(alone.statement.problem.signature.class_name, "Shelf");
  const LeetCodeProblem pair = read_leetcode_problem(
      {.code = {cpp_solution("int slow(int n); int taller(int n);"), tall_books}});
  EXPECT_EQ(pair.statement.problem.signature.method, "taller");
}

TEST(LeetCodeProblem, TakesNoMarkupOrPartForTheTitle) {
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

TEST(LeetCodeProblem, FindsTheLinkAtTheFootAndTheNumberInTheFolder) {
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

TEST(LeetCodeProblem, WarnsOfASolutionWithAnotherClass) {
  const LeetCodeProblem read = read_leetcode_problem(
      {.statement = Document{"s.md", page_with("Count the books that are tall.", "n = 1", "1")},
       .code = {{"a.cpp", "struct Tall { int f(int n); };"},
                {"b.cpp", "struct Solution { int f(int n); };"},
                {"c.cpp", "struct Heap { int top(); };"}}});
  EXPECT_THAT(read.statement.warnings,
              ElementsAre("b.cpp is left out: its class is Solution, but the problem's is Tall"));
}

TEST(LeetCodeProblem, NamesTheKindsThatItCannotJudge) {
  const std::string plain = page_with("Find the first of the bad ones.", "n = 5, bad = 4", "4");
  EXPECT_EQ(unsupported_kind(plain, cpp_solution("int f(int n, int bad);")), "");
  EXPECT_EQ(unsupported_kind(plain, cpp_solution("int f(int n);")), interactive_problem.kind);
  EXPECT_EQ(unsupported_kind(plain, cpp_solution("int f(int n, TreeNode* bad);")),
            interactive_problem.kind);
  EXPECT_EQ(unsupported_kind(plain, cpp_solution("int f(int n, Node* bad);")),
            own_classes_problem.kind);
  EXPECT_EQ(unsupported_kind(plain, cpp_solution("int encode(int n, int bad); int decode(int n);")),
            custom_judge_problem.kind);
  EXPECT_EQ(unsupported_kind("Each book of the shop has a row:\n| Column Name | Type |\n" + plain,
                             tall_books),
            sql_problem.kind);
  EXPECT_EQ(unsupported_kind("Write a bash script that counts the books.", tall_books),
            shell_problem.kind);
  EXPECT_EQ(unsupported_kind(page_with("Pack the books that are tall.", "a = [1]", "Return 1, and"),
                             cpp_solution("int f(vector<int>& a);")),
            custom_judge_problem.kind);
  EXPECT_EQ(unsupported_kind(page_with("Expected Time Complexity: O(1)", "A[] = 1 2", "1"),
                             cpp_solution("int f(vector<int>& a);")),
            other_site_problem.kind);
}

TEST(LeetCodeProblem, SaysWhatIsMissingOrWrongAndWhere) {
  const std::string page =
      page_with("Count the books that are tall.", "books = [3], mark = \"a\"", "1");
  const auto error = [](const std::string& text, const CodeFile& code) {
    return error_of([&] { read_page(text, code); });
  };
  EXPECT_THAT(error(page, {"a.py", "class Solution:\n  def taller(self, books, mark): pass",
                           Syntax::Python}),
              HasSubstr("save the site's starter code or a solution beside it"));
  EXPECT_THAT(error(page + "Example 2:\nInput: books = 3, mark = \"a\"\nOutput: 1", tall_books),
              HasSubstr("s.md:7:1: argument books must be an int[], but is 3"));
  EXPECT_THAT(error(page + "Example 2:\nInput: books = [3], mark = \"a\"\n", tall_books),
              HasSubstr("s.md:7:1: this example has no output"));
  EXPECT_THAT(error("Count the books that are tall.", tall_books), HasSubstr("it has no example"));
}

}  // namespace
}  // namespace judge
