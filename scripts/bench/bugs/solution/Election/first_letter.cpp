// Breaks a tie by the first letter alone.
#include <map>
#include <string>
#include <vector>
using namespace std;

class Election {
 public:
  string winner(vector<string> votes) {
    map<string, int> tally;
    for (const string& name : votes) ++tally[name];
    string best = votes[0];
    for (const string& name : votes) {
      if (tally[name] > tally[best] || (tally[name] == tally[best] && name[0] < best[0]))
        best = name;
    }
    return best;
  }
};
