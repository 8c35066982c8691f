# judge: expect WA, RE
# Rebuilds 32 bits as an unsigned number.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return sum((sum(value >> bit & 1 for value in nums) % 3) << bit for bit in range(32))
