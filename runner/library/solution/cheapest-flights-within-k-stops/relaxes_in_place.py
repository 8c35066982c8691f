# judge: expect WA
# Uses prices from the same round, so that a round may add several flights.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = {src: 0}
        for _ in range(k + 1):
            for start, end, price in flights:
                if start in cheapest:
                    total = cheapest[start] + price
                    cheapest[end] = min(total, cheapest.get(end, total))
        return cheapest.get(dst, -1)
