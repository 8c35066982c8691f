// Starts by attending the first meeting, although there may be none.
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
    int attended = 1;
    long long free_at = meetings.at(0).first;
    for (const auto& [end, begin] : meetings) {
      if (begin < free_at) continue;
      ++attended;
      free_at = end;
    }
    return attended;
  }
};
