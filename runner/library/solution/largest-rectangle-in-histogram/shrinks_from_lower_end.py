# judge: expect WA
# Drops the lower end bar at each step, although the lowest bar may lie inside.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        while heights:
            best = max(best, min(heights) * len(heights))
            heights = heights[1:] if heights[0] < heights[-1] else heights[:-1]
        return best
