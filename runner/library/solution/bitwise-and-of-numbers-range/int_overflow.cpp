// judge: expect RE, TLE
// Counts past the highest int.
class Solution {
 public:
  int rangeBitwiseAnd(int left, int right) {
    int result = left;
    for (int number = left; number <= right; ++number) result &= number;
    return result;
  }
};
