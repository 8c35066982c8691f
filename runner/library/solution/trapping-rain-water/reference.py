# Close in from the lower side: the water there is held by the tallest lower end seen so far.
class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        level = total = 0
        while left < right:
            bar = min(height[left], height[right])
            level = max(level, bar)
            total += level - bar
            if height[left] == bar:
                left += 1
            else:
                right -= 1
        return total
