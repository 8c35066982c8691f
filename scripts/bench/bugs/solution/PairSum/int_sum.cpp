// Adds two elements as ints.
#include <vector>
using namespace std;

class PairSum {
 public:
  vector<int> findPair(vector<int> a, int target) {
    int left = 0;
    int right = a.size() - 1;
    while (left < right) {
      const int sum = a[left] + a[right];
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
