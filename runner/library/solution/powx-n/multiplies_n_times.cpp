// judge: expect TLE
// Takes one step for each unit of the exponent.
class Solution {
 public:
  double myPow(double x, int n) {
    double result = 1;
    for (long long i = llabs(n); i > 0; --i) result *= x;
    return n < 0 ? 1 / result : result;
  }
};
