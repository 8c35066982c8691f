// Skips the elements above the target, as if none were negative.
#include <vector>
using namespace std;

class PairSum {
 public:
  vector<int> findPair(vector<int> a, int target) {
    int left = 0;
    int right = a.size() - 1;
    while (right > 0 && a[right] > target) --right;
    while (left < right) {
      const long long sum = 0LL + a[left] + a[right];
      if (sum == target) return {left, right};
      if (sum < target) {
        ++left;
      } else {
        --right;
      }
    }
    return {};
  }
};
