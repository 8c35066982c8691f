# judge: expect WA
# Follows only the cycle of index 0, which misses elements if k and the length share a factor.
class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        at, carried = 0, nums[0]
        for _ in nums:
            at = (at + k) % len(nums)
            nums[at], carried = carried, nums[at]
