# Always does the most profitable project among those that have become affordable.
from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[-1][0] <= w:
                heappush(affordable, -locked.pop()[1])
            if not affordable:
                break
            w -= heappop(affordable)
        return w
