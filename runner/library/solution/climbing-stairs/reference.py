# A stair is reached from one of the two below it, so the counts are Fibonacci numbers.
class Solution:
    def climbStairs(self, n: int) -> int:
        below, ways = 0, 1
        for _ in range(n):
            below, ways = ways, below + ways
        return ways
