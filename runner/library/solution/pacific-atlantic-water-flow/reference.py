# Climbs from each ocean's shore, and keeps the cells that both climbs reach.
class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def drained(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            reached = {(shore_row, c) for c in range(columns)}
            reached |= {(r, shore_column) for r in range(rows)}
            stack = list(reached)
            while stack:
                r, c = stack.pop()
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    inside = 0 <= y < rows and 0 <= x < columns
                    if inside and (y, x) not in reached and heights[y][x] >= heights[r][c]:
                        reached.add((y, x))
                        stack.append((y, x))
            return reached

        return [[r, c] for r, c in sorted(drained(0, 0) & drained(rows - 1, columns - 1))]
