# judge: expect WA
# Begins with a pretended arrow at the least int, where a balloon may start.
class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        count, arrow = 0, -(2**31)
        for start, end in sorted(points, key=lambda balloon: balloon[1]):
            if start > arrow:
                count, arrow = count + 1, end
        return count
