// judge: expect TLE
// Widens each bar as far as it goes.
class Solution {
  public int largestRectangleArea(int[] heights) {
    int best = 0;
    for (int i = 0; i < heights.length; i++) {
      int l = i, r = i;
      while (l > 0 && heights[l - 1] >= heights[i]) l--;
      while (r + 1 < heights.length && heights[r + 1] >= heights[i]) r++;
      best = Math.max(best, heights[i] * (r - l + 1));
    }
    return best;
  }
}
