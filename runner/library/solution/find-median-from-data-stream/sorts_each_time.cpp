// judge: expect TLE
// Sorts all the numbers for every query.
class MedianFinder {
 public:
  void addNum(int num) { values_.push_back(num); }

  double findMedian() {
    sort(values_.begin(), values_.end());
    return (values_[(values_.size() - 1) / 2] + values_[values_.size() / 2]) / 2.0;
  }

 private:
  vector<int> values_;
};
