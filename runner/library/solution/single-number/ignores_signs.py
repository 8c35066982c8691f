# judge: expect WA
# Marks values by their magnitude.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        unpaired: set[int] = set()
        for value in nums:
            unpaired ^= {abs(value)}
        return unpaired.pop()
