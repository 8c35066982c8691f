// judge: expect RE
// Compares two ends by their difference, which overflows.
class Solution {
 public:
  int findMinArrowShots(vector<vector<int>>& points) {
    sort(points.begin(), points.end(),
         [](const auto& a, const auto& b) { return a[1] - b[1] < 0; });
    int count = 1, arrow = points[0][1];
    for (const auto& balloon : points) {
      if (balloon[0] > arrow) {
        ++count;
        arrow = balloon[1];
      }
    }
    return count;
  }
};
