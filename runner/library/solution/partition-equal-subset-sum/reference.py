# Bit s of one big integer says whether some subset adds up to s.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = 1
        for value in nums:
            sums |= sums << value
        half, odd = divmod(sum(nums), 2)
        return not odd and bool(sums >> half & 1)
