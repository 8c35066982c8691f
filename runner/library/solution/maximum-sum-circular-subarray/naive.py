# judge: expect AC, TLE
# Sums the subarray of every start and length.
class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        n = len(nums)
        twice = nums + nums
        return max(
            sum(twice[start : start + length]) for start in range(n) for length in range(1, n + 1)
        )
