# judge: expect WA
# Takes as many of the largest coin as fit.
class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        used = 0
        for coin in sorted(coins, reverse=True):
            used += amount // coin
            amount %= coin
        return -1 if amount else used
