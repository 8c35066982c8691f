// judge: expect TLE
// Recurses without remembering any sum.
class Solution {
 public:
  int minimumTotal(vector<vector<int>>& triangle) { return Cheapest(triangle, 0, 0); }

 private:
  int Cheapest(const vector<vector<int>>& triangle, size_t i, size_t j) {
    if (i == triangle.size()) return 0;
    return triangle[i][j] + min(Cheapest(triangle, i + 1, j), Cheapest(triangle, i + 1, j + 1));
  }
};
