// judge: expect RE
// Builds the binary digits as a decimal number, which overflows.
class Solution {
 public:
  int hammingWeight(int n) {
    long long digits = 0;
    for (; n > 0; n /= 2) digits = digits * 10 + n % 2;
    int ones = 0;
    for (; digits > 0; digits /= 10) ones += digits % 10;
    return ones;
  }
};
