# judge: expect WA
# Gives 1 for an unknown variable divided by itself.
from collections import defaultdict


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        edges: dict[str, dict[str, float]] = defaultdict(dict)
        for (a, b), value in zip(equations, values):
            edges[a][b] = value
            edges[b][a] = 1 / value

        def divide(top: str, bottom: str) -> float:
            ratio = {top: 1.0}
            stack = list(ratio)
            while stack:
                name = stack.pop()
                for other, value in edges.get(name, {}).items():
                    if other not in ratio:
                        ratio[other] = ratio[name] * value
                        stack.append(other)
            return ratio.get(bottom, -1.0)

        return [divide(top, bottom) for top, bottom in queries]
