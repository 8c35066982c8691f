# judge: expect WA
# Fixes the best single trade first, though splitting it may earn more.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def best_trade(days: list[int]) -> tuple[int, int, int]:
            best, low = (0, 0, 0), 0
            for i, price in enumerate(days):
                if price < days[low]:
                    low = i
                best = max(best, (price - days[low], low, i))
            return best

        profit, buy, sell = best_trade(prices)
        return profit + max(best_trade(prices[:buy])[0], best_trade(prices[sell:])[0])
