#include <string>
#include <vector>
using namespace std;

class Checker {
 public:
  string check(vector<int> a, int target, vector<int> expected, vector<int> received) {
    if (received.empty()) return expected.empty() ? "" : "there is a pair";
    if (received.size() != 2 || received[0] == received[1]) return "these are not two positions";
    for (int position : received) {
      if (position < 0 || position >= static_cast<int>(a.size()))
        return "there is no such position";
    }
    return 0LL + a[received[0]] + a[received[1]] == target ? "" : "the sum is not the target";
  }
};
