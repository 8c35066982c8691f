// Gives a tie to the name that was voted for first.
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
      if (tally[name] > tally[best]) best = name;
    }
    return best;
  }
};
