# judge: expect AC, TLE
# Counts up until the next square is too large.
class Solution:
    def mySqrt(self, x: int) -> int:
        root = 0
        while (root + 1) * (root + 1) <= x:
            root += 1
        return root
