// judge: expect TLE
// Tries all the arrows so far on each balloon.
class Solution {
 public:
  int findMinArrowShots(vector<vector<int>>& points) {
    sort(points.begin(), points.end(), [](const auto& a, const auto& b) { return a[1] < b[1]; });
    vector<int> arrows;
    for (const auto& balloon : points) {
      auto hits = [&](int x) { return balloon[0] <= x && x <= balloon[1]; };
      if (none_of(arrows.begin(), arrows.end(), hits)) arrows.push_back(balloon[1]);
    }
    return arrows.size();
  }
};
