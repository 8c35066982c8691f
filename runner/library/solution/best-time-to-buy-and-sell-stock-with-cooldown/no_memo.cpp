// judge: expect TLE
// Tries every sequence of trades.
class Solution {
 public:
  int maxProfit(vector<int>& prices, size_t day = 0, bool holding = false) {
    if (day >= prices.size()) return 0;
    int trade = holding ? maxProfit(prices, day + 2, false) + prices[day]
                        : maxProfit(prices, day + 1, true) - prices[day];
    return max(trade, maxProfit(prices, day + 1, holding));
  }
};
