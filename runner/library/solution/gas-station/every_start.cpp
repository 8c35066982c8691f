// judge: expect TLE
// Drives from every station until the tank runs dry.
class Solution {
 public:
  int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
    int n = gas.size();
    for (int start = 0; start < n; ++start) {
      int tank = 0;
      for (int i = start; i < start + n && tank >= 0; ++i) tank += gas[i % n] - cost[i % n];
      if (tank >= 0) return start;
    }
    return -1;
  }
};
