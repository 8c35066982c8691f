// Assumes that there is a road.
#include <algorithm>
#include <vector>
using namespace std;

class Roads {
 public:
  int longestTrip(int n, vector<int> from, vector<int> to) {
    vector<vector<int>> distance(n, vector<int>(n, n));
    for (int town = 0; town < n; ++town) distance[town][town] = 0;
    for (int i = 0; i < n - 1; ++i) distance[from[i]][to[i]] = distance[to[i]][from[i]] = 1;
    for (int via = 0; via < n; ++via) {
      for (int a = 0; a < n; ++a) {
        for (int b = 0; b < n; ++b) {
          distance[a][b] = min(distance[a][b], distance[a][via] + distance[via][b]);
        }
      }
    }
    int longest = 1;
    for (const auto& row : distance) longest = max(longest, *max_element(row.begin(), row.end()));
    return longest;
  }
};
