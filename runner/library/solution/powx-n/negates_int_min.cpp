// judge: expect RE
// Negating the lowest int overflows.
class Solution {
 public:
  double myPow(double x, int n) {
    if (n < 0) return myPow(1 / x, -n);
    if (n == 0) return 1;
    return myPow(x * x, n / 2) * (n % 2 ? x : 1);
  }
};
