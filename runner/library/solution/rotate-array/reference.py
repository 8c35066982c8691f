# Swaps the last k elements with the rest.
class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        cut = len(nums) - k % len(nums)
        nums[:] = nums[cut:] + nums[:cut]
