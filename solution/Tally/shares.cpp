#include <bits/stdc++.h>
using namespace std;

class Tally {
 public:
  vector<double> shares(const vector<long long>& votes) {
    double total = accumulate(votes.begin(), votes.end(), 0.0);
    vector<double> percent;
    for (long long count : votes) percent.push_back(100.0 * count / total);
    return percent;
  }
};
