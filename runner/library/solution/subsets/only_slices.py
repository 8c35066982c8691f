# judge: expect WA
# Lists only runs of neighbouring elements.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [[], *(nums[i:j] for j in range(len(nums) + 1) for i in range(j))]
