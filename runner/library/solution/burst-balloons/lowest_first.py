# judge: expect WA
# Bursts the lowest inner balloon first.
class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        total = 0
        while len(nums) > 2:
            i = nums.index(min(nums[1:-1]), 1)
            total += nums[i - 1] * nums[i] * nums[i + 1]
            del nums[i]
        return total + max(nums) + (nums[0] * nums[1] if len(nums) == 2 else 0)
