// Fills every other place and then the gaps, starting with the most common colour.
#include <bits/stdc++.h>
using namespace std;

class Lineup {
 public:
  string arrange(string shirts) {
    map<char, int> wearers;
    for (char colour : shirts) ++wearers[colour];
    sort(shirts.begin(), shirts.end(),
         [&](char a, char b) { return pair(wearers[a], a) > pair(wearers[b], b); });
    int n = shirts.size(), half = (n + 1) / 2;
    if (wearers[shirts[0]] > half) return "";
    string lineup = shirts;
    for (int i = 0; i < n; ++i) lineup[i < half ? 2 * i : 2 * (i - half) + 1] = shirts[i];
    return lineup;
  }
};
