# judge: expect WA
# Sweeps the grid once each way, which does not follow a winding corridor.
class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])
        cells = [(r, c) for r in range(rows) for c in range(columns)]
        for r, c in cells + cells[::-1]:
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and rooms[y][x] >= 0:
                    rooms[r][c] = min(rooms[r][c], rooms[y][x] + 1)
