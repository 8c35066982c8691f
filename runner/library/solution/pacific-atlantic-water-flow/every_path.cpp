// judge: expect TLE
// Frees each cell again when it backs out, and so tries every path across a plateau.
class Solution {
 public:
  vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
    vector<vector<int>> cells;
    for (int r = 0; r < int(heights.size()); ++r) {
      for (int c = 0; c < int(heights[0].size()); ++c) {
        if (Oceans(heights, r, c, heights[r][c]) == 3) cells.push_back({r, c});
      }
    }
    return cells;
  }

 private:
  int Oceans(vector<vector<int>>& heights, int r, int c, int level) {
    if (r < 0 || c < 0) return 1;
    if (r == int(heights.size()) || c == int(heights[0].size())) return 2;
    if (heights[r][c] > level) return 0;
    level = exchange(heights[r][c], INT_MAX);
    int oceans = 0;
    for (int d : {-1, 1}) {
      if (oceans != 3) oceans |= Oceans(heights, r + d, c, level);
      if (oceans != 3) oceans |= Oceans(heights, r, c + d, level);
    }
    heights[r][c] = level;
    return oceans;
  }
};
