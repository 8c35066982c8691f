# judge: expect WA
# Gives the variables sizes in one pass, as if all were related and no groups ever merged.
class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        size: dict[str, float] = {}
        for (a, b), value in zip(equations, values):
            if a in size:
                size[b] = size[a] / value
            else:
                size[a] = size.setdefault(b, 1.0) * value
        return [size[a] / size[b] if a in size and b in size else -1.0 for a, b in queries]
