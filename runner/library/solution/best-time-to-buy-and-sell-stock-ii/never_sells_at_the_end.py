# judge: expect WA
# Sells only when the price falls, and so loses the last rise.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit = 0
        bought = prices[0]
        for before, after in zip(prices, prices[1:]):
            if after < before:
                profit += before - bought
                bought = after
        return profit
