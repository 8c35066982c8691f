# judge: expect AC, TLE
# Tries every range of bars.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        return max((j - i) * min(heights[i:j]) for j in range(len(heights) + 1) for i in range(j))
