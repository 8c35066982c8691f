// Has the loops of Floyd and Warshall's algorithm in the wrong order.
#include <algorithm>
#include <vector>
using namespace std;

class Roads {
 public:
  int longestTrip(int n, vector<int> from, vector<int> to) {
    vector<vector<int>> distance(n, vector<int>(n, n));
    for (int town = 0; town < n; ++town) distance[town][town] = 0;
    for (int i = 0; i < n - 1; ++i) distance[from[i]][to[i]] = distance[to[i]][from[i]] = 1;
    for (int a = 0; a < n; ++a) {
      for (int b = 0; b < n; ++b) {
        for (int via = 0; via < n; ++via) {
          distance[a][b] = min(distance[a][b], distance[a][via] + distance[via][b]);
        }
      }
    }
    int longest = 0;
    for (const auto& row : distance) longest = max(longest, *max_element(row.begin(), row.end()));
    return longest;
  }
};
