# judge: expect AC, TLE
# Tries each balloon as the next to burst, and remembers the rows that remain.
from functools import cache


@cache
def best(row: tuple[int, ...]) -> int:
    return max(
        (
            row[i - 1] * row[i] * row[i + 1] + best(row[:i] + row[i + 1 :])
            for i in range(1, len(row) - 1)
        ),
        default=0,
    )


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        return best((1, *nums, 1))
