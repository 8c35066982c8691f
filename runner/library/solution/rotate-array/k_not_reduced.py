# judge: expect WA
# Forgets that k may exceed the length.
class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = nums[-k:] + nums[:-k]
