# Counts the sequences for each sum by their last number.
class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1]
        for total in range(1, target + 1):
            ways.append(sum(ways[total - last] for last in nums if last <= total))
        return ways[target]
