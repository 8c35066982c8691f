# judge: expect AC, TLE
# Lowers each room to one more than a neighbour until nothing changes.
class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = [
            (r, c) for r, row in enumerate(rooms) for c, value in enumerate(row) if value != -1
        ]
        steps = [(r, c, y, x) for r, c in cells for y, x in cells if abs(r - y) + abs(c - x) == 1]
        for _ in cells:
            for r, c, y, x in steps:
                rooms[r][c] = min(rooms[r][c], rooms[y][x] + 1)
