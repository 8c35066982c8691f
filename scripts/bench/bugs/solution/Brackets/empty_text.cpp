// Its shortcut reads the first character of an empty text.
#include <string>
using namespace std;

class Brackets {
 public:
  bool isBalanced(string text) {
    if (text[0] != '(' && text[0] != '[') return false;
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
