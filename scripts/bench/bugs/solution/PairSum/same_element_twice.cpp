// Lets the two positions meet.
#include <vector>
using namespace std;

class PairSum {
 public:
  vector<int> findPair(vector<int> a, int target) {
    int left = 0;
    int right = a.size() - 1;
    while (left <= right) {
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
