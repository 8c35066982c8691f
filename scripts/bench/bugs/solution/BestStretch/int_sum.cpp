// Keeps the running sum in an int.
#include <algorithm>
#include <vector>
using namespace std;

class BestStretch {
 public:
  long long bestSum(vector<int> a) {
    int best = a[0];
    int here = 0;
    for (int x : a) {
      here = max(here, 0) + x;
      best = max(best, here);
    }
    return best;
  }
};
