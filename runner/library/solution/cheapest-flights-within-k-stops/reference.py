# Bellman-Ford, where each round adds at most one flight to a journey.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = {src: 0}
        for _ in range(k + 1):
            before = cheapest.copy()
            for start, end, price in flights:
                if start in before:
                    total = before[start] + price
                    if end not in cheapest or total < cheapest[end]:
                        cheapest[end] = total
        return cheapest.get(dst, -1)
