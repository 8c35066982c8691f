# judge: expect WA
# Always buys at the lowest price of all.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest = min(prices)
        return max(prices[prices.index(lowest) :]) - lowest
