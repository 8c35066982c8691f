# judge: expect WA
# Stores each place only once.
from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] = 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for other_y, copies in self.columns[x].items():
            if side := other_y - y:
                for column in self.columns[x - side], self.columns[x + side]:
                    ways += copies * column[y] * column[other_y]
        return ways
