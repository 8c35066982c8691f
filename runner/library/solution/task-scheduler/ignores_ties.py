# judge: expect WA
# Ends with one task, even if several are the commonest.
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        return max(len(tasks), (max(Counter(tasks).values()) - 1) * (n + 1) + 1)
