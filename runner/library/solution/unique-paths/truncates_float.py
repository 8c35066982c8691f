# judge: expect WA
# Builds the binomial from rounded fractions, and then rounds down.
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        ways = 1.0
        for i in range(1, m):
            ways *= (n - 1 + i) / i
        return int(ways)
