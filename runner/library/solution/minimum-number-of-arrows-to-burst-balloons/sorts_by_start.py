# judge: expect WA
# Shoots at the end of the balloon that starts first, and so misses those inside it.
class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows: list[int] = []
        for start, end in sorted(points):
            if not arrows or start > arrows[-1]:
                arrows.append(end)
        return len(arrows)
