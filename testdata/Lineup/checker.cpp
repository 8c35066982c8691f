#include <bits/stdc++.h>
using namespace std;

class Checker {
 public:
  string check(string shirts, string expected, string received) {
    if (expected.empty()) return received.empty() ? "" : "there is no such lineup";
    if (!is_permutation(shirts.begin(), shirts.end(), received.begin(), received.end())) {
      return "these are not the same shirts";
    }
    auto twins = adjacent_find(received.begin(), received.end());
    if (twins == received.end()) return "";
    return "two neighbours both wear " + string(1, *twins);
  }
};
