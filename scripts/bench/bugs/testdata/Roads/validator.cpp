#include <algorithm>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Validator {
 public:
  string validate(int n, vector<int> from, vector<int> to) {
    vector<int> part(n);
    iota(part.begin(), part.end(), 0);
    for (int i = 0; i < n - 1; ++i) {
      const int one = part[from[i]];
      const int other = part[to[i]];
      if (one == other) return "the roads form a cycle";
      replace(part.begin(), part.end(), one, other);
    }
    return "";
  }
};
