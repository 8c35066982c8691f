# Cities in a row, where a flight that skips some costs more than the hops that it saves.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 3:
            # Many cheap flights, and a destination that is unreachable, dear or ordinary.
            pairs = [(a, b) for a in range(99) for b in range(99) if a != b]
            flights = [[a, b, rng.randint(1, 100)] for a, b in rng.sample(pairs, 4949)]
            flights.append([[99, 0, 1], [50, 99, 10**4], [50, 99, 1]][seed])
            return json.dumps([100, flights, 0, 99, [30, 99, 5][seed]])
        if size == 100 and seed == 3:
            return json.dumps([100, [[a + 1, a, 10**4] for a in range(99)], 99, 0, 98])
        if size < 100:
            n, reach = rng.randint(4, 7), 3
        else:
            n, reach = (100, 8) if seed < 6 else (rng.randint(10, 30), 4)
        names = rng.sample(range(n), n)
        flights = []
        for a in range(n):
            for b in range(max(a - 2, 0), min(a + reach + 1, n)):
                chance = 0.95 if b == a + 1 else 0.55 if b > a else 0.2
                if a != b and rng.random() < chance:
                    skip = abs(b - a)
                    flights.append([names[a], names[b], rng.randint(skip * skip, 4 * skip * skip)])
        rng.shuffle(flights)
        k = rng.randint(n // reach, n - 3)
        return json.dumps([n, flights[: n * (n - 1) // 2], names[0], names[-1], k])
