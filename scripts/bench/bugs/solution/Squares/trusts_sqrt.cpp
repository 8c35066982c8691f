// Trusts the square root of a double.
#include <cmath>
using namespace std;

class Squares {
 public:
  long long countBetween(long long low, long long high) {
    const auto up_to = [](long long n) -> long long {
      if (n < 0) return 0;
      long long root = sqrt(n);
      return root + 1;
    };
    return up_to(high) - up_to(low - 1);
  }
};
