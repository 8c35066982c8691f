// judge: expect TLE
// Searches all the projects in each turn.
class Solution {
 public:
  int findMaximizedCapital(int k, int w, vector<int>& profits, vector<int>& capital) {
    int n = profits.size();
    while (k--) {
      int best = -1;
      for (int i = 0; i < n; ++i) {
        if (capital[i] <= w && (best < 0 || profits[i] > profits[best])) best = i;
      }
      if (best < 0) break;
      w += profits[best];
      capital[best] = INT_MAX;
    }
    return w;
  }
};
