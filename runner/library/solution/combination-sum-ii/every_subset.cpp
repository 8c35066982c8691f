// judge: expect TLE
// Walks through all subsets of equal values, and leaves the repeats to a set.
class Solution {
 public:
  vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
    sort(candidates.begin(), candidates.end());
    Extend(candidates, 0, target);
    return {found_.begin(), found_.end()};
  }

 private:
  void Extend(const vector<int>& values, size_t start, int rest) {
    if (rest == 0) found_.insert(chosen_);
    for (size_t i = start; i < values.size() && values[i] <= rest; ++i) {
      chosen_.push_back(values[i]);
      Extend(values, i + 1, rest - values[i]);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  set<vector<int>> found_;
};
