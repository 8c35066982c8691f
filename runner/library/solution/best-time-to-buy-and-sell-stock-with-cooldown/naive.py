# judge: expect AC, TLE
# Tries every first trade, and recurses on the days after its cooldown.
from itertools import combinations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for buy, sell in combinations(range(len(prices)), 2):
            best = max(best, prices[sell] - prices[buy] + self.maxProfit(prices[sell + 2 :]))
        return best
