# judge: expect WA
# Takes the nearest peaks as walls, although they may be under water.
class Solution:
    def trap(self, height: list[int]) -> int:
        padded = [0, *height, 0]
        peaks = [i for i, bar in enumerate(height) if padded[i] <= bar >= padded[i + 2]]
        return sum(
            max(0, min(height[a], height[b]) - bar)
            for a, b in zip(peaks, peaks[1:])
            for bar in height[a:b]
        )
