# judge: expect WA
# Lets each rotten orange finish before the next one starts.
class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        fresh = {place for place, cell in cells.items() if cell == 1}
        minutes = 0
        for source in (place for place, cell in cells.items() if cell == 2):
            queue = [(source, 0)]
            for (r, c), time in queue:
                minutes = max(minutes, time)
                found = fresh & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                fresh -= found
                queue += [(place, time + 1) for place in found]
        return -1 if fresh else minutes
