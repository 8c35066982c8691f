# judge: expect AC, TLE
# Follows the water from each cell separately.
class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def reaches_both(row: int, column: int) -> bool:
            wet = [(row, column)]
            for r, c in wet:
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    inside = 0 <= y < rows and 0 <= x < columns
                    if inside and heights[y][x] <= heights[r][c] and (y, x) not in wet:
                        wet.append((y, x))
            pacific = any(r == 0 or c == 0 for r, c in wet)
            return pacific and any(r == rows - 1 or c == columns - 1 for r, c in wet)

        return [[r, c] for r in range(rows) for c in range(columns) if reaches_both(r, c)]
