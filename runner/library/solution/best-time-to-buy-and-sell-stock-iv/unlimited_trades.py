# judge: expect WA
# Does not count a purchase against the limit.
class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        holding = [-prices[0]] * (k + 1)
        sold = [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                holding[trade] = max(holding[trade], sold[trade] - price)
                sold[trade] = max(sold[trade], holding[trade] + price)
        return sold[k]
