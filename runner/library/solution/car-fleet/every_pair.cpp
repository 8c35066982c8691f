// judge: expect TLE
// Looks through all cars for one that holds each car up.
class Solution {
 public:
  int carFleet(int target, vector<int>& position, vector<int>& speed) {
    int n = position.size(), groups = 0;
    for (int i = 0; i < n; ++i) {
      bool held = false;
      for (int j = 0; j < n && !held; ++j) {
        held = position[j] > position[i] &&
               1LL * (target - position[j]) * speed[i] >= 1LL * (target - position[i]) * speed[j];
      }
      groups += !held;
    }
    return groups;
  }
};
