// judge: expect TLE
// Backtracks over every ticket, even one equal to a ticket that just failed.
class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    sort(tickets.begin(), tickets.end());
    vector<bool> used(tickets.size());
    vector<string> path = {"JFK"};
    function<bool()> extend = [&] {
      for (size_t i = 0; i < tickets.size(); ++i) {
        if (used[i] || tickets[i][0] != path.back()) continue;
        used[i] = true;
        path.push_back(tickets[i][1]);
        if (extend()) return true;
        used[i] = false;
        path.pop_back();
      }
      return path.size() > tickets.size();
    };
    extend();
    return path;
  }
};
