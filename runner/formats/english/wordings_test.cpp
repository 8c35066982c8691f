// Sentences, and the rules that they give.

#include <gmock/gmock.h>

#include "formats/english/test_readings.h"

namespace judge {
namespace {

void expect_readings(const std::vector<std::pair<const char*, const char*>>& rows,
                     const Signature& signature = one_of_everything()) {
  for (const auto& [items, expected] : rows)
    EXPECT_EQ(reading(items, signature), expected) << items;
}

TEST(English, TakesNoLimitForAPowerThatOnlyALongCouldHold) {
  EXPECT_EQ(reading("n will be at most 1010.", {.parameters = {{"n", {Scalar::Int}}}}), "unread");
  EXPECT_EQ(reading("m will be at most 1010."), "m: {max: 10000000000}");
}

TEST(English, ReadsNumbers) {
  expect_readings({
      {"n will be between -1,000 and 1,000,000 (10^6), inclusive.",
       "n: {min: -1000, max: 1000000}"},
      {"n,m will each be between -(2^31) and 2^31-1 inclusive",
       "n: {min: -2147483648, max: 2147483647}, m: {min: -2147483648, max: 2147483647}"},
      {"m is between 0 and 2^63 - 1.", "m: {min: 0, max: 9223372036854775807}"},
      {"m will be between 1 and 10^18, exclusive.", "m: {min: 2, max: 999999999999999999}"},
      {"m will be between 1, inclusive, and one million, exclusive.", "m: {min: 1, max: 999999}"},
      {"m will be between 0 and n(n-1)/2, inclusive.", "m: {min: 0, max: n * (n - 1) / 2}"},
      {"m will be at least n/2.", "n: {max: 2 * m}"},
      {"m will be at least 2n and less than the length of s.", "m: {min: 2 * n, max: len(s) - 1}"},
      {"1 <= n < min(7, |a|)", "n: {min: 1, max: min(7, len(a)) - 1}"},
      {"x must be between .5 and 1e3.", "x: {min: 0.5, max: 1000}"},
      {"x will be between 1.000 and 100.000.", "x: {min: 1, max: 100}"},
      {"x will be greater than 0.", "x: {min: 0}; x > 0"},
      {"n will be an odd integer between 1 and 9.", "n: {min: 1, max: 9}; n % 2 == 1"},
      {"n will not be between 1 and 9.", "n < 1 or n > 9"},
      {"n will be either -1 or between 3 and 5.",
       "n: {min: -1, max: 5}; n == -1 or n >= 3 and n <= 5"},
      {"n and m will be distinct.", "n != m"},
      {"n and m will not both be zero.", "n != 0 or m != 0"},
      {"The product of n and m will not exceed 500.", "n * m <= 500"},
      {"The sum of all elements of a will be a multiple of n.", "sum(a) % n == 0"},
      {"Each element of a will be -1, 0 or 1.", "a: {choices: [-1, 0, 1]}"},
      {"If n is even, then m will be positive.", "n % 2 != 0 or m > 0"},
      {"n will be at most 2^10 - 1 (1,023).", "n: {max: 1023}"},
      {"n and m will not differ by more than 3.", "abs(n - m) <= 3"},
      {"n and m will not be both zero.", "n != 0 or m != 0"},
      {"The step is a real one. That is, n + m will be positive.", "n + m > 0"},
      {"n will be at most 5, and will be nice, i.e., n will be odd.", "n: {max: 5}; unread"},
      {"n will be even, i.e., n % 2 = 0, and m will be nice.", "n % 2 == 0; unread"},
      {"Each integer between 1 and 3 appears at most once in a.",
       "{distinct: a[i], where: a[i] >= 1 and a[i] <= 3}"},
      {"At least one of n and m will be non-zero.", "n != 0 or m != 0"},
      {"n will be between 1 and 109.", "n: {min: 1, max: 1000000000}"},
      {"m will between 0 and n choose 2.", "m: {min: 0, max: n * (n - 1) / 2}"},
      {"n and m will have the same parity.", "m % 2 == n % 2"},
      {"n will not be a perfect square.", "n != sqrt(n) ^ 2"},
      {"n will be betwen 1 and and 9.", "n: {min: 1, max: 9}"},
  });
}

TEST(English, ReadsLengths) {
  expect_readings({
      {"a will contain between 0 and n elements, inclusive.", "a: {min_length: 0, max_length: n}"},
      {"Each element of g is between 1 and 9 characters long, inclusive.",
       "g: {elements: {min_length: 1, max_length: 9}}"},
      {"The number of characters in s will be at most 50.", "s: {max_length: 50}"},
      {"b and a will have the same number of elements, between 1 and 7.",
       "a: {min_length: 1, max_length: 7}, b: {length: len(a)}"},
      {"All elements of g will have the same length.", "g: {rectangular: true}"},
      {"Each element of g will contain as many characters as there are elements in g.",
       "g: {elements: {length: len(g)}}"},
      {"The number of characters in s will be equal to the number of elements in a.",
       "a: {length: len(s)}"},
      {"The total number of elements in a and b will be at most 9.", "len(a) + len(b) <= 9"},
      {"The number of elements in b will be the same as in a.", "b: {length: len(a)}"},
      {"a will have an even number of elements between 2 and 8.",
       "a: {min_length: 2, max_length: 8}; len(a) % 2 == 0"},
      {"s will contain an even number of characters.", "len(s) % 2 == 0"},
      {"The total number of characters in g will be at most 99.", "sum(len(g[i]) for i) <= 99"},
  });
}

TEST(English, ReadsRulesForEachIndex) {
  expect_readings({
      {"Each element of a and b will be between 1 and n-1.",
       "a: {min: 1, max: n - 1}, b: {min: 1, max: n - 1}"},
      {"For each valid i, a[i] will be between 0 and i.", "a: {min: 0}; a[i] <= i"},
      {"For each i > 0, a[i] will be less than i.", "i <= 0 or a[i] < i"},
      {"For all i between 0 and |a|-1, element i of a will differ from element i of b.",
       "a[i] != b[i]"},
      {"Each element of a will be greater than the corresponding element of b.", "a[i] > b[i]"},
      {"The j-th character of the i-th element of g will be equal to the i-th character of the "
       "j-th element of g.",
       "g[i][j] == g[j][i]"},
      {"The last character of s will not be a space.", "s[len(s) - 1] != ' '"},
      {"There will be no i such that a[i] = i.", "a[i] != i"},
      {"No element of a will be an element of b.", "a[i] not in b"},
      {"Exactly one element of a will be negative.", "count(a[i] < 0 for i) == 1"},
  });
}

TEST(English, ReadsAlphabetsAndCounts) {
  expect_readings({
      {"Each character of each element of g will be '.', '\\' or 'X'.", "g: {alphabet: .X\\\\}"},
      {"s will contain only uppercase letters ('A'-'E'), digits and spaces.",
       "s: {alphabet:  0-9A-E}"},
      {"Each character in s will be a digit or a space ('0'-'9', ' ').", "s: {alphabet:  0-9}"},
      {"Each character in s will be one of \"<>=\" (quotes for clarity).", "s: {alphabet: <=>}"},
      {"Each character of s is '0' (zero) or uppercase 'X'.", "s: {alphabet: 0X}"},
      {"s will contain between 1 and 5 lowercase letters, inclusive.",
       "s: {min_length: 1, max_length: 5, alphabet: a-z}"},
      {"s will contain between 1 and 3 spaces.", "count(s, ' ') >= 1, count(s, ' ') <= 3"},
      {"c will have an ASCII value between 48 and 57, inclusive.", "c: {alphabet: 0-9}"},
      {"Each character of s will be one of the first n lowercase letters.",
       "s: {alphabet: a-z}; s[i] - 97 < n"},
      {"s will be either \"up\" or \"down\".", "s: {choices: [up, down]}"},
      {"There will be exactly one 'S' and at most two 'T' characters in g.",
       "count(g, 'S') == 1, count(g, 'T') <= 2"},
      {"g will contain exactly one 'A' and 'B' each.", "count(g, 'A') == 1, count(g, 'B') == 1"},
      {"s will be a balanced bracket sequence.", "s: {alphabet: (), balanced: ()}"},
  });
}

TEST(English, ReadsOrdersTuplesAndGraphs) {
  expect_readings({
      {"The elements of a will be distinct and will be positive.", "a: {distinct: true, min: 1}"},
      {"No two elements of g will be equal.", "g: {distinct: true}"},
      {"The elements of a and b will be distinct.",
       "a: {distinct: true}, b: {distinct: true}; a[i] not in b"},
      {"The unordered pairs (a[i], b[i]) will be distinct.",
       "{distinct: [a[i], b[i]], unordered: true}"},
      {"g will be symmetric.", "g: {elements: {length: len(g)}}; g[i][j] == g[j][i]"},
      {"No value will appear in a more than twice.", "count(a, a[i]) <= 2"},
      {"Any two adjacent elements of a will differ by at most 1.", "abs(a[i] - a[i + 1]) <= 1"},
      {"s will not contain repeated characters.", "s: {distinct: true}"},
      {"a will be sorted in strictly decreasing order.", "a: {sorted: descending, distinct: true}"},
      {"a will be in increasing order.\na will contain no duplicates.",
       "a: {sorted: ascending, distinct: true}"},
      {"a will be a permutation of the integers from 0 to n-1.",
       "a: {length: n, min: 0, max: n - 1, permutation: true}"},
      {"All pairs (a[i], b[i]) will be distinct.", "{distinct: [a[i], b[i]]}"},
      {"No two wells described by a and b will be at the same position.",
       "{distinct: [a[i], b[i]]}"},
      {"a and b will have the same length.\nEach element of a and b will be between 1 and n.\nThe "
       "graph described by a and b will be a tree.",
       "a: {min: 1, max: n}, b: {length: len(a), min: 1, max: n}; {edges: [a[i], b[i]], nodes: n, "
       "first: 1, tree: true}"},
      {"a and b will have the same length.\nEach element of a and b will be between 0 and "
       "n-1.\nThere will be no self-loops or repeated edges.",
       "a: {min: 0, max: n - 1}, b: {length: len(a), min: 0, max: n - 1}; a[i] != b[i], {distinct: "
       "[a[i], b[i]], unordered: true}"},
  });
}

TEST(English, ReadsFormatsAndLists) {
  expect_readings({
      {"s will represent an integer between 1 and 10^18, with no leading zeros.",
       "s: {format: {value}, fields: [{name: value, type: long, min: 1, max: "
       "1000000000000000000}]}"},
      {"s will be formatted as \"HH:MM\", where HH is between 00 and 23, and MM is between 00 and "
       "59.",
       "s: {format: {HH}:{MM}, fields: [{name: HH, type: long, digits: 2, min: 0, max: 23}, {name: "
       "MM, type: long, digits: 2, min: 0, max: 59}]}"},
      {"Each element of g will be of the form \"<who> <age>\".\n<who> will consist of 1 to 5 "
       "lowercase letters.\nEach <age> will be between 1 and 99.",
       "g: {format: {who} {age}, fields: [{name: who, type: string, min_length: 1, max_length: 5, "
       "alphabet: a-z}, {name: age, type: long, min: 1, max: 99}]}"},
      {"Each element of g will be a space-separated list of integers.\nEach integer in g will be "
       "between 0 and 9.",
       "g: {list: {separator:  , type: long, min: 0, max: 9}}"},
      {"g, when concatenated, will be a comma separated list of positive integers.",
       "g: {joined: {list: {separator: ,, type: long, min: 1}}}"},
  });
}

TEST(English, SentencesShareNamesAndAddUp) {
  expect_readings({
      {"n will be between 0 and K-1, inclusive, where K is the number of elements in g.",
       "n: {min: 0, max: len(g) - 1}"},
      {"K will be between 2 and 50.\na and b will contain K-1 elements each.\nn will be between 1 "
       "and K.",
       "n: {min: 1, max: len(a) + 1}, a: {min_length: 1, max_length: 49}, b: {length: len(a)}"},
      {"R and C will be between 1 and 8.\ng will contain R elements.\nEach element of g will "
       "contain C characters.",
       "g: {min_length: 1, max_length: 8, elements: {min_length: 1, max_length: 8}, rectangular: "
       "true}"},
      {"a will contain K elements, where K is between 1 and 3.\nb will contain K elements, where K "
       "is between 5 and 6.",
       "a: {min_length: 1, max_length: 3}, b: {min_length: 5, max_length: 6}"},
      {"a will contain 2K elements, where K is between 1 and 3.",
       "a: {min_length: 2, max_length: 7}; len(a) % 2 == 0"},
      {"K will be between 2 and 5.\na will contain K*K elements.\nn will be less than K.",
       "n: {max: sqrt(len(a)) - 1}, a: {min_length: 4, max_length: 35}; len(a) == sqrt(len(a)) * "
       "sqrt(len(a))"},
      {"b will contain between 1 and 9 elements.\na will have the same length as b.",
       "a: {min_length: 1, max_length: 9}, b: {length: len(a)}"},
      {"n will be between 0 and 9.\nn will be at most m.\nn will be less than 5.",
       "n: {min: 0, max: min(min(9, m), 4)}"},
      {"n will be at most m.\nm will be at least n.", "n: {max: m}"},
  });
}

TEST(English, PassesOverRestatementsAndKeepsWhatAPartImplies) {
  expect_readings({
      {"n will be at most 5 (that is, small).", "n: {max: 5}"},
      {"a will be sorted in ascending order. Note that this implies nothing else.",
       "a: {sorted: ascending}"},
      {"n will be at most 5, and will be lucky.", "n: {max: 5}; unread"},
      {"n will be at most 5. It will be lucky.", "n: {max: 5}; unread"},
      {"a will be in increasing order.", "a: {sorted: ascending}; unread"},
  });
}

TEST(English, LeavesUnreadWhatItCouldGetWrong) {
  for (const char* sentence : {
           "n will be between 1 and 105, inclusive.",
           "n will be between 1 and 100.000, inclusive.",
           "m will be between -1.000 and 1.000.000.",
           "a will contain between 1 and 2.000 elements.",
           "n will be between 1 and 1/2.",
           "n will be between 1 and K.",
           "x will be an integer between 1 and 5.",
           "s will be between 1 and 50.",
           "s will be formatted as \"A B\".",
           "Each number in s will be between 0 and 9.",
           "Each character in s will be one of \"a-z\".",
           "g will contain between 1 and 50 characters.",
           "a will contain K elements.",
           "n will be at most 5, unless it is lucky.",
           "n will be at most 5. However, it may be lucky.",
           "s will contain only digits and runes.",
           "a will contain at most 3 distinct values.",
           "Each element of a is 0, or each element of b is 0.",
           "The answer will fit in a 32-bit integer.",
           "The graph will be connected.",
           "a[i] < a[j] for 1 <= i < j <= a.length",
           "s will be formatted as \"X\", where X is between 0 and 9 and may have leading zeros.",
       }) {
    EXPECT_EQ(reading(sentence), "unread") << sentence;
  }
}

TEST(English, ReadsFormulas) {
  expect_readings(
      {
          {"1 <= nums.length <= 2 * 10^5", "nums: {min_length: 1, max_length: 200000}"},
          {"1 <= nums.length <= 105\n-231 <= nums[i] <= 231 - 1",
           "nums: {min_length: 1, max_length: 100000, min: -2147483648, max: 2147483647}"},
          {"1 <= k <= nums.length <= 50",
           "k: {min: 1, max: min(len(nums), 50)}, nums: {max_length: 50, min_length: 1}"},
          {"h == grid.length\nw == grid[i].length\n1 <= h, w <= 9\nh * w <= 20",
           "grid: {rectangular: true, min_length: 1, elements: {min_length: 1, max_length: 9}, "
           "max_length: 9}; len(grid) * len(grid[0]) <= 20"},
          {"h == grid.length\nw == grid[i].length\n1 <= h * w",
           "grid: {rectangular: true, min_length: 1, elements: {min_length: 1}}; len(grid) * "
           "len(grid[0]) >= 1"},
          {"grid[i].length == edges[j].length == 2",
           "grid: {elements: {length: 2}}, edges: {elements: {length: 2}}"},
          {"grid[r][c] is either 0 or 1.", "grid: {choices: [0, 1]}"},
          {"edges[i] = [u_i, v_i]\n0 <= u_i < v_i < n",
           "edges: {elements: {length: 2}, columns: [{min: 0, max: n - 1}, {max: n - 1, min: 1}]}; "
           "edges[i][0] < edges[i][1]"},
          {"edges.length == n - 1\nedges[i].length == 2\n0 <= edges[i][j] <= n - 1\nedges "
           "represents a valid tree.",
           "edges: {length: n - 1, elements: {length: 2}, min: 0, max: n - 1}; {edges: "
           "[edges[i][0], edges[i][1]], nodes: n, tree: true}"},
          {"edges[i] == [u_i, v_i]\nAll the pairs (u_i, v_i) are unique.",
           "edges: {elements: {length: 2}}; {distinct: [edges[i][0], edges[i][1]]}"},
          {"sum(grid[i].length) <= 100", "sum(len(grid[i]) for i) <= 100"},
          {"The number of nodes in the tree is in the range [0, 70].\n-5 <= Node.val <= 5",
           "root: {min_length: 0, max_length: 70, min: -5, max: 5}"},
          {"root is guaranteed to be a valid binary search tree.", "root: {search_tree: true}"},
          {"All the values of nums are unique.", "nums: {distinct: true}"},
          {"word consists of lowercase English letters and '?'.", "word: {alphabet: ?a-z}"},
      },
      in_leetcode_style());
}

}  // namespace
}  // namespace judge
