# Starts from the widest pair, and drops the lower line, which cannot do better with a nearer one.
class Solution:
    def maxArea(self, height: list[int]) -> int:
        best, left, right = 0, 0, len(height) - 1
        while left < right:
            best = max(best, min(height[left], height[right]) * (right - left))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
