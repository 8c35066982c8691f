# Shoots at the earliest end among the balloons that are still whole.
class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows: list[int] = []
        for start, end in sorted(points, key=lambda balloon: balloon[1]):
            if not arrows or start > arrows[-1]:
                arrows.append(end)
        return len(arrows)
