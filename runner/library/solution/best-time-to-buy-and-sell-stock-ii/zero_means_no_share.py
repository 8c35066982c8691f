# judge: expect WA
# Cannot tell a share that was bought for 0 from no share.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit = bought = 0
        for today, tomorrow in zip(prices, prices[1:] + [-1]):
            if not bought and tomorrow > today:
                bought = today
            elif bought and tomorrow < today:
                profit += today - bought
                bought = 0
        return profit
