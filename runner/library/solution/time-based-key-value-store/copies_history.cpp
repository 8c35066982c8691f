// judge: expect TLE
// Copies all of a key's values in each get.
class TimeMap {
 public:
  void set(string key, string value, int timestamp) { histories_[key][timestamp] = value; }

  string get(string key, int timestamp) {
    map<int, string> history = histories_[key];
    auto later = history.upper_bound(timestamp);
    return later == history.begin() ? "" : prev(later)->second;
  }

 private:
  unordered_map<string, map<int, string>> histories_;
};
