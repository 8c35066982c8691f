# judge: expect AC, TLE
# Lists every set of projects that can be finished in some order.
class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        reached: dict[frozenset[int], int] = {frozenset(): w}
        best = w
        for _ in range(min(k, len(profits))):
            reached = {
                done | {i}: money + profit
                for done, money in reached.items()
                for i, profit in enumerate(profits)
                if i not in done and capital[i] <= money
            }
            best = max([best, *reached.values()])
        return best
