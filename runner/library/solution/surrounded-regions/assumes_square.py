# judge: expect WA
# Uses the number of rows to find the last column.
class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        unreached = {(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"}
        stack = [(r, c) for r, c in unreached if r in (0, rows - 1) or c in (0, rows - 1)]
        unreached.difference_update(stack)
        while stack:
            r, c = stack.pop()
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in unreached:
                    unreached.remove(cell)
                    stack.append(cell)
        for r, c in unreached:
            board[r][c] = "X"
