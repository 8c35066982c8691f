# judge: expect TLE, MLE
# Forgets where it has been, and so queues every sequence of moves.
class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]
        for i, row in enumerate(reversed(board)):
            jumps += row[::-1] if i % 2 else row
        last = len(jumps) - 1
        squares = [1]
        for rolls in range(last):
            if last in squares:
                return rolls
            landings = (
                i for square in squares for i in range(square + 1, min(square + 6, last) + 1)
            )
            squares = [i if jumps[i] == -1 else jumps[i] for i in landings]
        return -1
