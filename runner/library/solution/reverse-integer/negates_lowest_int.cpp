// judge: expect RE
// Negates x while it is still an int.
class Solution {
 public:
  int reverse(int x) {
    long result = 0;
    for (int rest = x < 0 ? -x : x; rest > 0; rest /= 10) result = result * 10 + rest % 10;
    if (result > INT_MAX) return 0;
    return x < 0 ? -result : result;
  }
};
