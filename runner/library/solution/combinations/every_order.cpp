// judge: expect TLE
// Builds each set in every order, and keeps the ascending one.
class Solution {
 public:
  vector<vector<int>> combine(int n, int k) {
    if (static_cast<int>(chosen_.size()) == k) {
      if (is_sorted(chosen_.begin(), chosen_.end())) found_.push_back(chosen_);
      return {};
    }
    for (int number = 1; number <= n; ++number) {
      if (count(chosen_.begin(), chosen_.end(), number)) continue;
      chosen_.push_back(number);
      combine(n, k);
      chosen_.pop_back();
    }
    return chosen_.empty() ? found_ : vector<vector<int>>();
  }

 private:
  vector<int> chosen_;
  vector<vector<int>> found_;
};
