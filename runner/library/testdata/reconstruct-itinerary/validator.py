# A trip exists if JFK reaches every ticket and the arrivals and departures balance.
from collections import Counter


class Validator:
    def validate(self, tickets: list[list[str]]) -> str:
        departures = Counter(origin for origin, _ in tickets)
        arrivals = Counter(["JFK", *(destination for _, destination in tickets)])
        if departures - arrivals:
            return "an airport is left more often than it is reached"
        reached = {"JFK"}
        while new := {to for origin, to in tickets if origin in reached} - reached:
            reached |= new
        return "" if reached.issuperset(departures) else "a ticket cannot be reached from JFK"
