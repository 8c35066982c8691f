# judge: expect AC, TLE
# Either takes one more of a coin or gives that coin up, and remembers the counts.
from functools import cache


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        @cache
        def ways(i: int, rest: int) -> int:
            if rest < 0 or i == len(coins):
                return int(rest == 0)
            return ways(i, rest - coins[i]) + ways(i + 1, rest)

        return ways(0, amount)
