// judge: expect TLE
// Merges each triplet with every harmless one.
class Solution {
 public:
  bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
    for (vector<int> merged : triplets) {
      for (const vector<int>& other : triplets) {
        if (other[0] > target[0] || other[1] > target[1] || other[2] > target[2]) continue;
        for (int i = 0; i < 3; ++i) merged[i] = max(merged[i], other[i]);
      }
      if (merged == target) return true;
    }
    return false;
  }
};
