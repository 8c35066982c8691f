# judge: expect WA
# Plain Dijkstra drops a dearer way to a city although it has fewer stops.
from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        heap = [(0, src, 0)]
        settled = set()
        while heap:
            total, city, taken = heappop(heap)
            if city == dst:
                return total
            if city in settled or taken > k:
                continue
            settled.add(city)
            for start, end, price in flights:
                if start == city:
                    heappush(heap, (total + price, end, taken + 1))
        return -1
