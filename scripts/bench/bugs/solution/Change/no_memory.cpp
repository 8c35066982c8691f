// Recurses without remembering, which takes exponential time.
#include <vector>
using namespace std;

class Change {
 public:
  int fewestCoins(vector<int> coins, int amount) {
    if (amount == 0) return 0;
    if (coins.empty()) return -1;
    const int coin = coins.back();
    coins.pop_back();
    int best = -1;
    for (int used = 0; used * coin <= amount; ++used) {
      const int rest = fewestCoins(coins, amount - used * coin);
      if (rest >= 0 && (best < 0 || used + rest < best)) best = used + rest;
    }
    return best;
  }
};
