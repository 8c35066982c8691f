# Hierholzer's algorithm: takes the smallest flight, and lists airports backwards as they run out.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights: dict[str, list[str]] = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            flights[origin].append(destination)
        path, finished = ["JFK"], []
        while path:
            if flights[path[-1]]:
                path.append(flights[path[-1]].pop())
            else:
                finished.append(path.pop())
        return finished[::-1]
