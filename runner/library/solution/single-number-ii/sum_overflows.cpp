// judge: expect RE
// Adds the values up in an int.
class Solution {
 public:
  int singleNumber(vector<int>& nums) {
    int difference = 0;
    for (int value : set<int>(nums.begin(), nums.end())) difference += 3 * value;
    for (int value : nums) difference -= value;
    return difference / 2;
  }
};
