# judge: expect WA
# Chooses the end to move by the next line's height instead of the present one's.
class Solution:
    def maxArea(self, height: list[int]) -> int:
        best, left, right = 0, 0, len(height) - 1
        while left < right:
            best = max(best, min(height[left], height[right]) * (right - left))
            if height[left + 1] > height[right - 1]:
                left += 1
            else:
                right -= 1
        return best
