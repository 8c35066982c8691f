// judge: expect TLE
// Tries both choices on every day.
class Solution {
 public:
  int maxProfit(int k, vector<int>& prices) { return Best(prices, 0, 2 * k); }

 private:
  int Best(const vector<int>& prices, int day, int moves) {
    if (day == prices.size() || moves == 0) return 0;
    int cash = moves % 2 ? prices[day] : -prices[day];
    return max(Best(prices, day + 1, moves), cash + Best(prices, day + 1, moves - 1));
  }
};
