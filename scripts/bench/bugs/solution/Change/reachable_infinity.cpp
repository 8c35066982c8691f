// Marks the impossible with a count that can be reached.
#include <algorithm>
#include <vector>
using namespace std;

class Change {
 public:
  int fewestCoins(vector<int> coins, int amount) {
    const int never = 10000;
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
