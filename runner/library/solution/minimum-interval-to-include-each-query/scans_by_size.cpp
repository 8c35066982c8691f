// judge: expect TLE
// Tries the intervals from the smallest up for each query.
class Solution {
 public:
  vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
    sort(intervals.begin(), intervals.end(),
         [](auto& a, auto& b) { return a[1] - a[0] < b[1] - b[0]; });
    vector<int> sizes;
    for (int query : queries) {
      auto found = find_if(intervals.begin(), intervals.end(),
                           [&](auto& each) { return each[0] <= query && query <= each[1]; });
      sizes.push_back(found == intervals.end() ? -1 : (*found)[1] - (*found)[0] + 1);
    }
    return sizes;
  }
};
