# judge: expect AC, TLE
# Keeps each element that has fewer than two copies before it.
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = [value for i, value in enumerate(nums) if nums[:i].count(value) < 2]
        nums[: len(kept)] = kept
        return len(kept)
