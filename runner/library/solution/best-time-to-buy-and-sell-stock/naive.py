# judge: expect AC, TLE
# Tries every pair of days.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(sell - buy for day, buy in enumerate(prices) for sell in prices[day:])
