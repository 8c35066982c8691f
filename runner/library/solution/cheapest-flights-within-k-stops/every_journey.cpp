// judge: expect TLE
// Follows every journey that is cheaper than the best so far.
class Solution {
 public:
  int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
    onward_.assign(n, {});
    best_ = INT_MAX;
    for (const vector<int>& flight : flights) onward_[flight[0]].push_back({flight[1], flight[2]});
    explore(src, dst, k + 1, 0);
    return best_ == INT_MAX ? -1 : best_;
  }

 private:
  void explore(int city, int dst, int flights_left, int total) {
    if (total >= best_) return;
    if (city == dst) best_ = total;
    if (flights_left == 0) return;
    for (const auto& [next, price] : onward_[city])
      explore(next, dst, flights_left - 1, total + price);
  }

  vector<vector<pair<int, int>>> onward_;
  int best_ = INT_MAX;
};
