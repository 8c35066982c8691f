# judge: expect AC, TLE
# Sums every subarray, shortest first.
class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        for length in range(1, len(nums) + 1):
            for start in range(len(nums) - length + 1):
                if sum(nums[start : start + length]) >= target:
                    return length
        return 0
