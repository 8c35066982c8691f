// judge: expect TLE
// Searches finished courses again.
class Solution {
 public:
  vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
    vector<vector<int>> needs(numCourses);
    for (auto& pair : prerequisites) needs[pair[0]].push_back(pair[1]);
    vector<int> order, open(numCourses), done(numCourses);
    function<bool(int)> visit = [&](int course) {
      if (open[course]) return false;
      open[course] = true;
      for (int needed : needs[course]) {
        if (!visit(needed)) return false;
      }
      open[course] = false;
      if (!done[course]) order.push_back(course);
      done[course] = true;
      return true;
    };
    for (int course = 0; course < numCourses; ++course) {
      if (!visit(course)) return {};
    }
    return order;
  }
};
