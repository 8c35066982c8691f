// Counts each kind by itself, so brackets may cross.
#include <string>
using namespace std;

class Brackets {
 public:
  bool isBalanced(string text) {
    int round = 0;
    int square = 0;
    for (char c : text) {
      round += (c == '(') - (c == ')');
      square += (c == '[') - (c == ']');
      if (round < 0 || square < 0) return false;
    }
    return round == 0 && square == 0;
  }
};
