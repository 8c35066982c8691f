// judge: expect RE
// Computes the factorial in 64 bits.
class Solution {
 public:
  int trailingZeroes(int n) {
    long long product = 1;
    for (int i = 2; i <= n; ++i) product *= i;
    int zeros = 0;
    for (; product % 10 == 0; product /= 10) ++zeros;
    return zeros;
  }
};
