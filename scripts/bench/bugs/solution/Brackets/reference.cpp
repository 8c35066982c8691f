// Whether every bracket is closed, in the right order, by one of its own kind.
#include <string>
using namespace std;

class Brackets {
 public:
  bool isBalanced(string text) {
    string open;
    for (char c : text) {
      if (c == '(' || c == '[') {
        open += c;
        continue;
      }
      if (open.empty() || open.back() != (c == ')' ? '(' : '[')) return false;
      open.pop_back();
    }
    return open.empty();
  }
};
