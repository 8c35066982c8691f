# Breadth-first by ranges: counts a jump on leaving the range that the earlier jumps cover.
class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = covered = farthest = 0
        for i, length in enumerate(nums):
            if i > covered:
                jumps += 1
                covered = farthest
            farthest = max(farthest, i + length)
        return jumps
