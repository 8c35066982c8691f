// Looks at the top of an empty stack.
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
      if (open.at(open.size() - 1) != (c == ')' ? '(' : '[')) return false;
      open.pop_back();
    }
    return open.empty();
  }
};
