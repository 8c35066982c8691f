// judge: expect TLE
// Copies a heap of all values for each call, and pops k - 1 of them.
class KthLargest {
 public:
  KthLargest(int k, vector<int>& nums) : k_(k), values_(nums.begin(), nums.end()) {}

  int add(int val) {
    values_.push(val);
    priority_queue<int> rest = values_;
    for (int i = 1; i < k_; ++i) rest.pop();
    return rest.top();
  }

 private:
  int k_;
  priority_queue<int> values_;
};
