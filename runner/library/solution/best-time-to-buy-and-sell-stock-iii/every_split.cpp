// judge: expect TLE
// Scans both sides anew for each day that could separate the two trades.
class Solution {
 public:
  int maxProfit(vector<int>& prices) {
    int n = prices.size(), best = 0;
    for (int i = 0; i < n; ++i) best = max(best, OneTrade(prices, 0, i) + OneTrade(prices, i, n));
    return best;
  }

 private:
  int OneTrade(const vector<int>& prices, int begin, int end) {
    int low = INT_MAX, best = 0;
    for (int i = begin; i < end; ++i) {
      low = min(low, prices[i]);
      best = max(best, prices[i] - low);
    }
    return best;
  }
};
