# judge: expect AC, TLE
# Tries every triple of stored points: one in the query's row, one in its column, and one more.
class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(list(point))

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            abs(a[0] - x) == abs(b[1] - y) > 0 and c == [a[0], b[1]]
            for a in self.points
            if a[1] == y
            for b in self.points
            if b[0] == x
            for c in self.points
        )
