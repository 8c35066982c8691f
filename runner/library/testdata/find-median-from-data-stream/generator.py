# Random, falling and rising streams, with a query after each number or only now and then.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count, share = 4 + size, rng.choice([1, 1, 0.4])
        reach = rng.choice([3, 50, 100_000])
        if size == 100 and seed < 4:
            count, share = [(15_000, 1), (40_000, 0.01), (10_000, 1), (10_000, 1)][seed]
            reach = 100_000
        values = [rng.randint(-reach, reach) for _ in range(count)]
        if seed % 6 in (2, 3):
            values.sort(reverse=seed % 6 == 2)
        names = ["MedianFinder"]
        arguments: list[list[int]] = [[]]
        for value in values:
            names.append("addNum")
            arguments.append([value])
            if rng.random() < share:
                names.append("findMedian")
                arguments.append([])
        return json.dumps([[*names, "findMedian"], [*arguments, []]])
