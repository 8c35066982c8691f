// Starts from a "minus infinity" that is too near.
#include <algorithm>
#include <vector>
using namespace std;

class BestStretch {
 public:
  long long bestSum(vector<int> a) {
    long long best = -999999999;
    long long here = 0;
    for (int x : a) {
      here = max(here, 0LL) + x;
      best = max(best, here);
    }
    return best;
  }
};
