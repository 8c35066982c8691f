# The missing number is what the sum lacks of 0 + 1 + ... + n.


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = len(nums)
        return n * (n + 1) // 2 - sum(nums)
