# judge: expect AC, TLE
# Lists every square that can be reached after each number of rolls.
class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]
        for i, row in enumerate(reversed(board)):
            jumps += row[::-1] if i % 2 else row
        last = len(board) ** 2
        squares = {1}
        for rolls in range(1, last + 1):
            landed = {s + die for s in squares for die in range(1, 7) if s + die <= last}
            squares = {s if jumps[s] == -1 else jumps[s] for s in landed}
            if last in squares:
                return rolls
        return -1
