// Removes matching pairs, but stops before the deepest nesting is gone.
#include <algorithm>
#include <string>
using namespace std;

class Brackets {
 public:
  bool isBalanced(string text) {
    for (int round = 0; round < 20; ++round) {
      const size_t at = min(text.find("()"), text.find("[]"));
      if (at != string::npos) text.erase(at, 2);
    }
    return text.empty();
  }
};
