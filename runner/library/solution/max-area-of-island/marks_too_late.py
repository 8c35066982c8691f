# judge: expect WA
# Marks a cell when it leaves the queue, and so counts some cells twice.
class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
        best = 0
        while land:
            queue = [min(land)]
            for r, c in queue:
                land.discard((r, c))
                queue += land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            best = max(best, len(queue))
        return best
