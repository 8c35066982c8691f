/*
 * @lc app=leetcode id=7 lang=java
 *
 * [8] Tall Books
 *
 * Return the books that are taller than h, in any order.
 *
 * Example 1:
 * Input: books = [3,9], h = 3
 * Output: [9]
 *
 * Constraints:@lc code=start
class Şolution {
  public List<Integer> taller(int[] books, int h) {}
}
// @lc code=end
