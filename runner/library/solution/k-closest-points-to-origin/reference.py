# Selects by the squared distance, which orders the points as the distance does.
import heapq


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return heapq.nsmallest(k, points, key=lambda point: point[0] ** 2 + point[1] ** 2)
