// Does not let a meeting start just as another ends.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Meetings {
 public:
  int mostAttended(vector<int> start, vector<int> duration) {
    vector<pair<long long, long long>> meetings;
    for (size_t i = 0; i < start.size(); ++i) {
      meetings.emplace_back(0LL + start[i] + duration[i], start[i]);
    }
    sort(meetings.begin(), meetings.end());
    int attended = 0;
    long long free_at = -1;
    for (const auto& [end, begin] : meetings) {
      if (begin <= free_at) continue;
      ++attended;
      free_at = end;
    }
    return attended;
  }
};
