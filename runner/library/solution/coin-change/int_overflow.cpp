// judge: expect RE
// Adds one to the INT_MAX that stands for an impossible total.
class Solution {
 public:
  int coinChange(vector<int>& coins, int amount) {
    vector<int> fewest(amount + 1, INT_MAX);
    fewest[0] = 0;
    for (int coin : coins) {
      for (int total = coin; total <= amount; ++total)
        fewest[total] = min(fewest[total], fewest[total - coin] + 1);
    }
    return fewest[amount] == INT_MAX ? -1 : fewest[amount];
  }
};
