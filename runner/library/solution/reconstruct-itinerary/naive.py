# judge: expect AC, TLE
# Tries the routes in alphabetical order, until one uses every ticket.
class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        def extend(route: list[str], unused: list[list[str]]) -> list[str]:
            if not unused:
                return route
            for stop in sorted({to for origin, to in unused if origin == route[-1]}):
                rest = unused.copy()
                rest.remove([route[-1], stop])
                if found := extend([*route, stop], rest):
                    return found
            return []

        return extend(["JFK"], tickets)
