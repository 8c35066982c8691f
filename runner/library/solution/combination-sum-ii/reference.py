# Backtracks over the sorted candidates, trying each value once at each depth.
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        values = sorted(candidates)
        found = []

        def extend(chosen: list[int], start: int, rest: int) -> None:
            if rest == 0:
                found.append(chosen)
            for i in range(start, len(values)):
                if values[i] > rest:
                    break
                if i == start or values[i] != values[i - 1]:
                    extend([*chosen, values[i]], i + 1, rest - values[i])

        extend([], 0, target)
        return found
