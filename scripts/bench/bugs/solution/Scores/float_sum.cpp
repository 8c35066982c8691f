// Sums in single precision.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Scores {
 public:
  double trimmedMean(vector<double> scores, int k) {
    sort(scores.begin(), scores.end());
    const double sum = accumulate(scores.begin() + k, scores.end() - k, 0.0F);
    return sum / (scores.size() - 2 * k);
  }
};
