# The shuffled legs of a random walk. Seed 0 hides many equal loops behind a wrong first turn.
import json
import random
from collections import Counter, defaultdict
from string import ascii_uppercase


def backtracking_is_quick(tickets: list[tuple[str, str]]) -> bool:
    """The site accepts backtracking that tries equal tickets only once, so walks must allow it."""
    flights: dict[str, Counter[str]] = defaultdict(Counter)
    for origin, destination in sorted(tickets):
        flights[origin][destination] += 1
    steps = 0

    def search(airport: str, left: int) -> bool:
        nonlocal steps
        steps += 1
        for destination, copies in flights[airport].items():
            if copies and steps < 2000:
                flights[airport][destination] -= 1
                if search(destination, left - 1):
                    return True
                flights[airport][destination] += 1
        return left == 0

    return search("JFK", len(tickets))


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if seed == 0:
            walk = ["JFK", "ZRH", "JFK", "BUD", *["CAI", "DEL", "BUD"] * (size // 4)]
            return json.dumps([list(zip(walk, walk[1:]))])
        count = (
            2 + size * 4 // 5 if size <= 10 else 3 * size if seed % 6 == 1 else rng.randint(12, 50)
        )
        while True:
            codes = (
                "".join(rng.choices(ascii_uppercase, k=3))
                for _ in range(rng.randint(2, 3 + count // 6))
            )
            airports = sorted({"JFK", "LIM", *codes})
            walk = ["JFK"]
            for _ in range(count):
                walk.append(rng.choice([code for code in airports if code != walk[-1]]))
            tickets = list(zip(walk, walk[1:]))
            if backtracking_is_quick(tickets):
                rng.shuffle(tickets)
                return json.dumps([tickets])
