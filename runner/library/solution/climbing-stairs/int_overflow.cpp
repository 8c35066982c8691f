// judge: expect RE
// Runs one stair ahead, whose count does not fit an int.
class Solution {
 public:
  int climbStairs(int n) {
    int ways = 1, above = 1;
    while (n-- > 0) ways = exchange(above, above + ways);
    return ways;
  }
};
