// judge: expect RE
// Squares the middle in an int.
class Solution {
 public:
  int mySqrt(int x) {
    int low = 0, high = x;
    while (low < high) {
      int middle = high - (high - low) / 2;
      if (middle * middle <= x) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
};
