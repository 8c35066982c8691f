# judge: expect WA
# Returns the position that it probed last, which may be one too early.
class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high, middle = 0, len(nums) - 1, 0
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                break
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return middle
