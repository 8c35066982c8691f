// judge: expect WA
// A float cannot tell a large square from the number before it.
class Solution {
 public:
  int mySqrt(int x) { return sqrtf(x); }
};
