# judge: expect WA
# Lands on the largest value in range, instead of the one that reaches farthest.
class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = i = 0
        while i < len(nums) - 1 and nums[i]:
            jumps += 1
            if i + nums[i] >= len(nums) - 1:
                break
            i = max(range(i + nums[i], i, -1), key=nums.__getitem__)
        return jumps
