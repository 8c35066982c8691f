# judge: expect WA
# Assumes that the root is at most half of x, which fails for 1.
class Solution:
    def mySqrt(self, x: int) -> int:
        root = x // 2
        while root * root > x:
            root = (root + x // root) // 2
        return root
