# judge: expect AC, TLE
# Gives the divisor the value 1, and applies the equations until nothing more follows.
class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        def divide(top: str, bottom: str) -> float:
            if not any(bottom in equation for equation in equations):
                return -1.0
            known = {bottom: 1.0}
            for _ in equations:
                for (a, b), ratio in zip(equations, values):
                    if b in known:
                        known.setdefault(a, known[b] * ratio)
                    elif a in known:
                        known[b] = known[a] / ratio
            return known.get(top, -1.0)

        return [divide(top, bottom) for top, bottom in queries]
