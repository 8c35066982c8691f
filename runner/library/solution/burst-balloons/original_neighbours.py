# judge: expect WA
# Pays the last balloon of a range by its original neighbours, which are gone by then.
from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]

        @cache
        def best(left: int, right: int) -> int:
            totals = (
                best(left, i) + values[i - 1] * values[i] * values[i + 1] + best(i, right)
                for i in range(left + 1, right)
            )
            return max(totals, default=0)

        return best(0, len(values) - 1)
