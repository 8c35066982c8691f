# judge: expect WA
# Always steps to the cheaper of the two next cells.
class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        last_row, last_column = len(grid) - 1, len(grid[0]) - 1
        r, c, total = 0, 0, grid[0][0]
        while (r, c) != (last_row, last_column):
            if c == last_column or (r < last_row and grid[r + 1][c] < grid[r][c + 1]):
                r += 1
            else:
                c += 1
            total += grid[r][c]
        return total
