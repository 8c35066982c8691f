// Takes the longest cycle.
#include <algorithm>
#include <vector>
using namespace std;

class Shuffle {
 public:
  long long period(int n, vector<int> to) {
    long long period = 1;
    vector<bool> seen(n);
    for (int first = 0; first < n; ++first) {
      int length = 0;
      for (int card = first; !seen[card]; card = to[card]) {
        seen[card] = true;
        ++length;
      }
      if (length > 0) period = max(period, 1LL * length);
    }
    return period;
  }
};
