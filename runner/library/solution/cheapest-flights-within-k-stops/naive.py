# judge: expect AC, TLE
# Tries every route that visits no city twice.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        costs = []

        def fly(route: list[int], cost: int) -> None:
            if route[-1] == dst:
                costs.append(cost)
            elif len(route) - 1 <= k:
                for origin, destination, price in flights:
                    if origin == route[-1] and destination not in route:
                        fly([*route, destination], cost + price)

        fly([src], 0)
        return min(costs, default=-1)
