// judge: expect TLE
// Reaches every multiset one by one.
class Solution {
 public:
  int change(int amount, vector<int>& coins) { return Ways(amount, coins, 0); }

 private:
  int Ways(int rest, const vector<int>& coins, size_t i) {
    if (rest == 0) return 1;
    if (rest < 0 || i == coins.size()) return 0;
    return Ways(rest - coins[i], coins, i) + Ways(rest, coins, i + 1);
  }
};
