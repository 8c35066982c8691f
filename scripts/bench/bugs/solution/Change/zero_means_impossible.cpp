// Uses 0 for "no way", which is also the answer for no money.
#include <vector>
using namespace std;

class Change {
 public:
  int fewestCoins(vector<int> coins, int amount) {
    vector<int> fewest(amount + 1);
    for (int sum = 1; sum <= amount; ++sum) {
      for (int coin : coins) {
        if (coin > sum || (coin < sum && fewest[sum - coin] == 0)) continue;
        if (fewest[sum] == 0 || fewest[sum - coin] + 1 < fewest[sum])
          fewest[sum] = fewest[sum - coin] + 1;
      }
    }
    return fewest[amount] == 0 ? -1 : fewest[amount];
  }
};
