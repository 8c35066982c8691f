# judge: expect WA
# Always takes the next greater value.
from itertools import accumulate


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        return max(len(set(accumulate(nums[i:], max))) for i in range(len(nums)))
