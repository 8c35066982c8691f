# judge: expect WA
# Keeps the tickets in a set, which loses repeats.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights: dict[str, list[str]] = defaultdict(list)
        for origin, destination in sorted({(a, b) for a, b in tickets}, reverse=True):
            flights[origin].append(destination)
        path, finished = ["JFK"], []
        while path:
            if flights[path[-1]]:
                path.append(flights[path[-1]].pop())
            else:
                finished.append(path.pop())
        return finished[::-1]
