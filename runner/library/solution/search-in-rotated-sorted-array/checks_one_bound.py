# judge: expect WA
# Goes left whenever the target lies between the first and the middle value, and never otherwise.
class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            low, high = (low, mid - 1) if nums[low] <= target < nums[mid] else (mid + 1, high)
        return -1
