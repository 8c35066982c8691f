// judge: expect TLE
// Tries trading and waiting on each day, and remembers nothing.
class Solution {
 public:
  int maxProfit(vector<int>& prices) { return best(prices, 0, false); }

 private:
  int best(const vector<int>& prices, size_t day, bool holding) {
    if (day == prices.size()) return 0;
    const int gain = holding ? prices[day] : -prices[day];
    return max(best(prices, day + 1, holding), gain + best(prices, day + 1, !holding));
  }
};
