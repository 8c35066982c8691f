# judge: expect AC, TLE
# Finds the region of every cell anew, and looks whether it touches the edge.
class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        circles = {(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"}
        for row, column in circles:
            region = [(row, column)]
            for r, c in region:
                for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if cell in circles and cell not in region:
                        region.append(cell)
            if all(0 < r < rows - 1 and 0 < c < columns - 1 for r, c in region):
                board[row][column] = "X"
