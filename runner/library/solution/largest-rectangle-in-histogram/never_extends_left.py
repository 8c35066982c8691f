# judge: expect WA
# Starts each rectangle at its own bar, though taller bars may precede it.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        rising: list[tuple[int, int]] = []
        for i, height in enumerate([*heights, 0]):
            while rising and rising[-1][1] > height:
                start, ended = rising.pop()
                best = max(best, ended * (i - start))
            rising.append((i, height))
        return best
