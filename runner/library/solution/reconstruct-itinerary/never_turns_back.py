# judge: expect WA
# Always takes the smallest flight, even into a dead end.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights: dict[str, list[str]] = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            flights[origin].append(destination)
        path = ["JFK"]
        while flights[path[-1]]:
            path.append(flights[path[-1]].pop())
        return path
