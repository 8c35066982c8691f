# judge: expect WA
# Runs the task that has been ready longest, not the one with the most copies left.
from collections import Counter, deque


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        queue = deque((1, count) for _, count in Counter(tasks).most_common())
        time = 0
        while queue:
            ready, count = queue.popleft()
            time = max(time + 1, ready)
            if count > 1:
                queue.append((time + n + 1, count - 1))
        return time
