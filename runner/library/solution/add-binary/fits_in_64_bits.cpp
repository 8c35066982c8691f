// judge: expect WA, RE
// Converts the strings to machine integers.
class Solution {
 public:
  string addBinary(string a, string b) {
    unsigned long long sum = stoull(a, nullptr, 2) + stoull(b, nullptr, 2);
    string digits;
    do {
      digits.insert(digits.begin(), '0' + sum % 2);
      sum /= 2;
    } while (sum > 0);
    return digits;
  }
};
