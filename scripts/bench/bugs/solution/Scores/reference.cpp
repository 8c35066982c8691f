// The mean of the scores without the k lowest and the k highest.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Scores {
 public:
  double trimmedMean(vector<double> scores, int k) {
    sort(scores.begin(), scores.end());
    const double sum = accumulate(scores.begin() + k, scores.end() - k, 0.0);
    return sum / (scores.size() - 2 * k);
  }
};
