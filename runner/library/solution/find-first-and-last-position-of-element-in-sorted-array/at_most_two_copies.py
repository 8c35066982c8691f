# judge: expect WA
# Assumes that the run is at most two long.


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        if target not in nums:
            return [-1, -1]
        first = nums.index(target)
        return [first, first + 1] if nums[first + 1 : first + 2] == [target] else [first, first]
