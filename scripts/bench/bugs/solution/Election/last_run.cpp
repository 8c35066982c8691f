// Never counts the last run of the sorted votes.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Election {
 public:
  string winner(vector<string> votes) {
    sort(votes.begin(), votes.end());
    string best = votes[0];
    size_t most = 0;
    size_t start = 0;
    for (size_t i = 1; i < votes.size(); ++i) {
      if (votes[i] == votes[start]) continue;
      if (i - start > most) {
        most = i - start;
        best = votes[start];
      }
      start = i;
    }
    return best;
  }
};
