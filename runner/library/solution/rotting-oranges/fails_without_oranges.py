# judge: expect WA
# Counts from -1, which is its answer for a grid without oranges.
class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        fresh = {place for place, cell in cells.items() if cell == 1}
        front = {place for place, cell in cells.items() if cell == 2}
        minutes = -1
        while front:
            front = fresh & {
                place
                for r, c in front
                for place in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            }
            fresh -= front
            minutes += 1
        return -1 if fresh else minutes
