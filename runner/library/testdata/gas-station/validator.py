# At most one start may complete the lap.
from itertools import accumulate


class Validator:
    def validate(self, gas: list[int], cost: list[int]) -> str:
        level = list(accumulate((g - c for g, c in zip(gas, cost)), initial=0))
        lowest_before: list[int] = list(accumulate(level, min))
        lowest_after: list[int] = list(accumulate(reversed(level), min))
        lowest_after.reverse()
        starts = sum(
            level[i] <= min(lowest_after[i], lowest_before[i] + level[-1]) for i in range(len(gas))
        )
        return "" if starts <= 1 else "several starts complete the lap"
