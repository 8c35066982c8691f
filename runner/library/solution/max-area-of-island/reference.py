# Takes one island after another out of the set of land cells.
class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
        best = 0
        while land:
            island = [land.pop()]
            for r, c in island:
                found = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                land -= found
                island += found
            best = max(best, len(island))
        return best
