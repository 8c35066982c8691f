# judge: expect WA
# Assumes that a tallest line is one of the two walls.
class Solution:
    def maxArea(self, height: list[int]) -> int:
        tallest = height.index(max(height))
        return max(h * abs(i - tallest) for i, h in enumerate(height))
