# judge: expect AC, TLE
# Tries every label as the next task, and idles until it may run.
from collections import Counter
from functools import cache


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        # The state has, for each label, how many tasks are left and how long the next must wait.
        @cache
        def shortest(state: tuple[tuple[int, int], ...]) -> int:
            times = []
            for i, (left, wait) in enumerate(state):
                others = state[:i] + state[i + 1 :]
                after = [(count, max(0, delay - wait - 1)) for count, delay in others]
                if left > 1:
                    after.append((left - 1, n))
                times.append(wait + 1 + shortest(tuple(sorted(after))))
            return min(times, default=0)

        return shortest(tuple((count, 0) for count in Counter(tasks).values()))
