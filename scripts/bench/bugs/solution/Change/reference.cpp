// The fewest coins that add up to the amount, or -1. Each kind may be used many times.
#include <algorithm>
#include <vector>
using namespace std;

class Change {
 public:
  int fewestCoins(vector<int> coins, int amount) {
    const int never = 1000000;
    vector<int> fewest(amount + 1, never);
    fewest[0] = 0;
    for (int coin : coins) {
      for (int sum = coin; sum <= amount; ++sum) {
        fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
      }
    }
    return fewest[amount] == never ? -1 : fewest[amount];
  }
};
