# Keeps a stack of rising bars with their leftmost reach; a lower bar ends their rectangles.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        rising: list[tuple[int, int]] = []
        for i, height in enumerate([*heights, 0]):
            start = i
            while rising and rising[-1][1] >= height:
                start, ended = rising.pop()
                best = max(best, ended * (i - start))
            rising.append((start, height))
        return best
