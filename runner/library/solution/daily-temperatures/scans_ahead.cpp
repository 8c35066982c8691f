// judge: expect TLE
// Searches forward from every day.
class Solution {
 public:
  vector<int> dailyTemperatures(vector<int>& temperatures) {
    int n = temperatures.size();
    vector<int> waits(n);
    for (int i = 0; i < n; ++i) {
      int j = i + 1;
      while (j < n && temperatures[j] <= temperatures[i]) ++j;
      if (j < n) waits[i] = j - i;
    }
    return waits;
  }
};
