// judge: expect RE
// The reversed number may not fit an int.
class Solution {
 public:
  bool isPalindrome(int x) {
    int reversed = 0;
    for (int rest = x; rest > 0; rest /= 10) reversed = reversed * 10 + rest % 10;
    return reversed == x;
  }
};
