// judge: expect TLE
// Uses -1 for both unknown and impossible, so it solves impossible totals again.
class Solution {
 public:
  int coinChange(vector<int>& coins, int amount) {
    if (amount <= 0) return amount == 0 ? 0 : -1;
    int& best = memo_[amount];
    if (best != -1) return best;
    for (int coin : coins) {
      int rest = coinChange(coins, amount - coin);
      if (rest >= 0 && (best < 0 || rest + 1 < best)) best = rest + 1;
    }
    return best;
  }

 private:
  vector<int> memo_ = vector<int>(10001, -1);
};
