# judge: expect AC, TLE
# Gives each land cell its own label, and spreads the least labels until nothing changes.
class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        label = {
            (r, c): (r, c)
            for r, row in enumerate(grid)
            for c, cell in enumerate(row)
            if cell == "1"
        }
        while True:
            spread = {
                a: min(label[b] for b in label if abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 1)
                for a in label
            }
            if spread == label:
                return len(set(label.values()))
            label = spread
