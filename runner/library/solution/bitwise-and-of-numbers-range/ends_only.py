# judge: expect WA
# Ignores the numbers between the ends.
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return left & right
