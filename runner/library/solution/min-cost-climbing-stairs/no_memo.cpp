// judge: expect TLE
// Tries every way up.
class Solution {
 public:
  int minCostClimbingStairs(vector<int>& cost) { return min(From(cost, 0), From(cost, 1)); }

 private:
  int From(const vector<int>& cost, size_t i) {
    if (i >= cost.size()) return 0;
    return cost[i] + min(From(cost, i + 1), From(cost, i + 2));
  }
};
