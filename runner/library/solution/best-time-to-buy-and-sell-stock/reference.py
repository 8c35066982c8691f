# On each day, sell what was bought at the lowest price so far.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best, lowest = 0, prices[0]
        for price in prices:
            lowest = min(lowest, price)
            best = max(best, price - lowest)
        return best
