// judge: expect RE
// Converts the digits to a 64-bit number.
class Solution {
 public:
  vector<int> plusOne(vector<int>& digits) {
    long long number = 0;
    for (int digit : digits) number = number * 10 + digit;
    vector<int> result;
    for (char digit : to_string(number + 1)) result.push_back(digit - '0');
    return result;
  }
};
