# judge: expect WA
# Chooses only the first two numbers freely.
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [
            [first, *range(second, second + k - 1)]
            for first in range(1, n + 1)
            for second in range(first + 1, n - k + 3)
        ]
