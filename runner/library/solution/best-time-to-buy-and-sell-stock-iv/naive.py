# judge: expect AC, TLE
# Tries every choice of days on which to buy and sell in turn.
from itertools import combinations


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        return max(
            sum(chosen[1::2]) - sum(chosen[::2])
            for trades in range(min(k, len(prices) // 2) + 1)
            for chosen in combinations(prices, 2 * trades)
        )
