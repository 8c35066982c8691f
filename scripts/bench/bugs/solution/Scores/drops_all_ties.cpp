// Drops every score that equals a dropped one.
#include <algorithm>
#include <vector>
using namespace std;

class Scores {
 public:
  double trimmedMean(vector<double> scores, int k) {
    sort(scores.begin(), scores.end());
    double sum = 0;
    int kept = 0;
    for (double score : scores) {
      if (k > 0 && (score <= scores[k - 1] || score >= scores[scores.size() - k])) continue;
      sum += score;
      ++kept;
    }
    return sum / kept;
  }
};
