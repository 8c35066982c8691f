# Refuses a tie between the last point that is taken and the first that is not.
class Validator:
    def validate(self, points: list[list[int]], k: int) -> str:
        distances = sorted(x * x + y * y for x, y in points)
        tied = k < len(points) and distances[k - 1] == distances[k]
        return "the k nearest points must be nearer than all others" if tied else ""
