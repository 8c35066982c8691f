# Unrolls the board into a line, and searches it breadth first.
class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]
        for i, row in enumerate(reversed(board)):
            jumps += row[::-1] if i % 2 else row
        last = len(jumps) - 1
        rolls = {1: 0}
        queue = [1]
        for square in queue:
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(last, -1)
