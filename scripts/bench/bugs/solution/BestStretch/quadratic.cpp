// Tries every stretch, which is too slow at the largest size.
#include <algorithm>
#include <vector>
using namespace std;

class BestStretch {
 public:
  long long bestSum(vector<int> a) {
    long long best = a[0];
    for (size_t from = 0; from < a.size(); ++from) {
      long long sum = 0;
      for (size_t to = from; to < a.size(); ++to) {
        sum += a[to];
        best = max(best, sum);
      }
    }
    return best;
  }
};
