// judge: expect TLE
// Scans all keys for the oldest at each eviction.
class LRUCache {
 public:
  LRUCache(int capacity) : capacity_(capacity) {}

  int get(int key) {
    if (!values_.count(key)) return -1;
    used_[key] = ++clock_;
    return values_[key];
  }

  void put(int key, int value) {
    values_[key] = value;
    used_[key] = ++clock_;
    if (values_.size() <= capacity_) return;
    int oldest = key;
    for (auto [other, time] : used_) {
      if (time < used_[oldest]) oldest = other;
    }
    values_.erase(oldest);
    used_.erase(oldest);
  }

 private:
  size_t capacity_;
  int clock_ = 0;
  map<int, int> values_, used_;
};
