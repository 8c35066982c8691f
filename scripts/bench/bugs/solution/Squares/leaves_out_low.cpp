// Leaves out the lower end.
#include <cmath>
using namespace std;

class Squares {
 public:
  long long countBetween(long long low, long long high) {
    const auto up_to = [](long long n) -> long long {
      if (n < 0) return 0;
      long long root = sqrt(n);
      while (root * root > n) --root;
      while ((root + 1) * (root + 1) <= n) ++root;
      return root + 1;
    };
    return up_to(high) - up_to(low);
  }
};
