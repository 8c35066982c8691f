# judge: expect AC, TLE
# Lists all indices that 0, 1, 2, ... jumps can reach.
class Solution:
    def jump(self, nums: list[int]) -> int:
        reached = {0}
        for jumps in range(len(nums)):
            if len(nums) - 1 in reached:
                return jumps
            reached = {j for i in reached for j in range(i, len(nums)) if j - i <= nums[i]}
        return -1
