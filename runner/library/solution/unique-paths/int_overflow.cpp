// judge: expect RE
// The product overflows an int before it is divided.
class Solution {
 public:
  int uniquePaths(int m, int n) {
    int ways = 1;
    for (int i = 1; i < m; ++i) ways = ways * (n - 1 + i) / i;
    return ways;
  }
};
