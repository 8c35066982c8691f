# judge: expect WA
# Fills the two heaps in turn without moving a number across.
import heapq


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []  # Negated, so that the greatest is on top.
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        if len(self.lower) == len(self.upper):
            heapq.heappush(self.lower, -num)
        else:
            heapq.heappush(self.upper, num)

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return float(-self.lower[0])
        return (self.upper[0] - self.lower[0]) / 2
