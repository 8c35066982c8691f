# Extends each ascending prefix by every number that leaves room for the rest.
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        prefixes = [[first] for first in range(1, n - k + 2)]
        for limit in range(n - k + 2, n + 1):
            prefixes = [
                [*prefix, number]
                for prefix in prefixes
                for number in range(prefix[-1] + 1, limit + 1)
            ]
        return prefixes
