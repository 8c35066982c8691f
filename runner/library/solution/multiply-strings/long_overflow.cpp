// judge: expect RE
// Multiplies in 64 bits.
class Solution {
 public:
  string multiply(string num1, string num2) { return to_string(stoll(num1) * stoll(num2)); }
};
