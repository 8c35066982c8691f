# judge: expect WA
# Does not expect a carry to cause another.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        return a ^ b ^ (a & b) << 1
