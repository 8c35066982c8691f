# Collects every rise from one day to the next.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(after - before, 0) for before, after in zip(prices, prices[1:]))
