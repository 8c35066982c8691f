// judge: expect RE
// Goes on comparing after one of the arrays has run out.
class Solution {
 public:
  double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
    int total = nums1.size() + nums2.size();
    int i = 0, j = 0, previous = 0, current = 0;
    while (i + j <= total / 2) {
      previous = current;
      current = nums1[i] < nums2[j] ? nums1[i++] : nums2[j++];
    }
    return total % 2 ? current : (previous + current) / 2.0;
  }
};
