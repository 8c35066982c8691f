// judge: expect TLE
// Forgets which courses were already found free of cycles.
class Solution {
 public:
  bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
    vector<vector<int>> needs(numCourses);
    for (auto& pair : prerequisites) needs[pair[0]].push_back(pair[1]);
    vector<bool> on_path(numCourses);
    function<bool(int)> clear = [&](int course) {
      if (on_path[course]) return false;
      on_path[course] = true;
      for (int next : needs[course]) {
        if (!clear(next)) return false;
      }
      on_path[course] = false;
      return true;
    };
    for (int course = 0; course < numCourses; ++course) {
      if (!clear(course)) return false;
    }
    return true;
  }
};
