#include <bits/stdc++.h>
using namespace std;

class Islands {
 public:
  vector<string> afterTide(vector<string> chart) {
    int rows = chart.size(), columns = chart[0].size();
    auto sea = [&](int r, int c) {
      return r < 0 || r == rows || c < 0 || c == columns || chart[r][c] == '.';
    };
    vector<string> after = chart;
    for (int r = 0; r < rows; ++r) {
      for (int c = 0; c < columns; ++c) {
        if (sea(r - 1, c) || sea(r + 1, c) || sea(r, c - 1) || sea(r, c + 1)) after[r][c] = '.';
      }
    }
    return after;
  }
};
