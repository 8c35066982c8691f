// judge: expect WA, RE
// Stores each value's distance from the minimum in an int.
class MinStack {
 public:
  void push(int val) {
    if (gaps_.empty()) low_ = val;
    gaps_.push_back(val - low_);
    low_ = min(low_, val);
  }
  void pop() {
    low_ -= min(gaps_.back(), 0);
    gaps_.pop_back();
  }
  int top() { return low_ + max(gaps_.back(), 0); }
  int getMin() { return low_; }

 private:
  vector<int> gaps_;
  int low_ = 0;
};
