// Always takes the largest coin that fits.
#include <algorithm>
#include <vector>
using namespace std;

class Change {
 public:
  int fewestCoins(vector<int> coins, int amount) {
    sort(coins.rbegin(), coins.rend());
    int used = 0;
    for (int coin : coins) {
      used += amount / coin;
      amount %= coin;
    }
    return amount == 0 ? used : -1;
  }
};
