# For each number of trades, track the best balance with a share and without one.
class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        holding = [-prices[0]] * (k + 1)
        sold = [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                holding[trade] = max(holding[trade], sold[trade - 1] - price)
                sold[trade] = max(sold[trade], holding[trade] + price)
        return sold[k]
