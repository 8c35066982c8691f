# judge: expect AC, TLE
# Grows an island afresh from every land cell.
class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]
        best = 0
        for start in land:
            island = [start]
            for r, c in island:
                island += [
                    (y, x) for y, x in land if abs(r - y) + abs(c - x) == 1 and (y, x) not in island
                ]
            best = max(best, len(island))
        return best
