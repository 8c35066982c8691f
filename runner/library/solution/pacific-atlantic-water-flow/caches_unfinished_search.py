# judge: expect WA
# Remembers a failure that only came from a level neighbour still being searched.
class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = range(len(heights)), range(len(heights[0]))
        known: dict[tuple[int, int, int], bool] = {}

        def drains(r: int, c: int, step: int) -> bool:
            if r + step not in rows or c + step not in columns:
                return True
            if (r, c, step) not in known:
                known[r, c, step] = False
                known[r, c, step] = any(
                    heights[y][x] <= heights[r][c] and drains(y, x, step)
                    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                    if y in rows and x in columns
                )
            return known[r, c, step]

        return [[r, c] for r in rows for c in columns if drains(r, c, -1) and drains(r, c, 1)]
