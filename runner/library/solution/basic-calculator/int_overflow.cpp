// judge: expect RE
// Adds a digit's character code before it subtracts that of '0'.
class Solution {
 public:
  int calculate(string s) {
    int total = 0, number = 0, sign = 1;
    vector<int> signs = {1};
    for (char c : s + "+") {
      if (isdigit(c)) {
        number = number * 10 + c - '0';
        continue;
      }
      total += sign * exchange(number, 0);
      if (c == '+' || c == '-') sign = c == '+' ? signs.back() : -signs.back();
      if (c == '(') signs.push_back(sign);
      if (c == ')') signs.pop_back();
    }
    return total;
  }
};
