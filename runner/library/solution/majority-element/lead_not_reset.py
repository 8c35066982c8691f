# judge: expect WA
# Gives a new candidate no vote of its own.
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate, lead = nums[0], 1
        for value in nums[1:]:
            lead += 1 if value == candidate else -1
            if lead == 0:
                candidate = value
        return candidate
