# judge: expect WA
# Counts each multiset once, as when making change.
class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for value in nums:
            for total in range(value, target + 1):
                ways[total] += ways[total - value]
        return ways[target]
