// judge: expect TLE
// Follows every path that repeats no node.
class Solution {
 public:
  int networkDelayTime(vector<vector<int>>& times, int n, int k) {
    arrival_.assign(n + 1, INT_MAX);
    on_path_.assign(n + 1, false);
    Visit(times, k, 0);
    int last = *max_element(arrival_.begin() + 1, arrival_.end());
    return last == INT_MAX ? -1 : last;
  }

 private:
  void Visit(const vector<vector<int>>& times, int node, int time) {
    arrival_[node] = min(arrival_[node], time);
    on_path_[node] = true;
    for (const vector<int>& link : times) {
      if (link[0] == node && !on_path_[link[1]]) Visit(times, link[1], time + link[2]);
    }
    on_path_[node] = false;
  }

  vector<int> arrival_;
  vector<bool> on_path_;
};
