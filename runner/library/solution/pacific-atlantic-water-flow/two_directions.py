# judge: expect WA
# Lets water flow only towards the ocean that it is to reach.
from functools import cache


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = range(len(heights)), range(len(heights[0]))

        @cache
        def drains(r: int, c: int, step: int) -> bool:
            return any(
                y not in rows
                or x not in columns
                or (heights[y][x] <= heights[r][c] and drains(y, x, step))
                for y, x in ((r + step, c), (r, c + step))
            )

        return [[r, c] for r in rows for c in columns if drains(r, c, -1) and drains(r, c, 1)]
