# judge: expect AC, TLE
# Tries every first trade, and then every way to go on.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for sell in range(1, len(prices)):
            best = max(best, prices[sell] - min(prices[:sell]) + self.maxProfit(prices[sell:]))
        return best
