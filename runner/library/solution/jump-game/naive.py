# judge: expect AC, TLE
# Tries every sequence of jumps.
class Solution:
    def canJump(self, nums: list[int]) -> bool:
        def finishes(i: int) -> bool:
            return i == len(nums) - 1 or any(
                finishes(j) for j in range(i + 1, len(nums)) if j - i <= nums[i]
            )

        return finishes(0)
