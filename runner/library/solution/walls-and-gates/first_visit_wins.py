# judge: expect WA
# Searches depth first, and never corrects a distance.
class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])
        stack = [(r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0]
        while stack:
            r, c = stack.pop()
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and rooms[y][x] == 2**31 - 1:
                    rooms[y][x] = rooms[r][c] + 1
                    stack.append((y, x))
