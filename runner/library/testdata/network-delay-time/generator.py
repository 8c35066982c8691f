# A tree from the start, with further links. At full size, seeds below 4 give the largest networks.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size <= 10:
            n, extra = 3 + size // 3, rng.randint(1, 7)
        elif seed < 4:
            n, extra = size, [59 * size, 0, 20 * size, 3 * size][seed]
        else:
            n, extra = rng.randint(7, 30), rng.randint(5, 90)
        nodes = rng.sample(range(1, n + 1), n)
        reach = 1 if seed % 2 else n
        links = {(rng.choice(nodes[:i][-reach:]), nodes[i]) for i in range(1, n)}
        pairs = [(u, v) for u in nodes for v in nodes if u != v]
        links.update(rng.sample(pairs, min(extra, len(pairs))))
        if seed % 8 == 2:
            links = {(u, v) for u, v in links if v != nodes[-1]}
        slowest = rng.choice([9, 100]) if size <= 10 else 100
        times = [[u, v, rng.randint(0, slowest)] for u, v in sorted(links)]
        rng.shuffle(times)
        return json.dumps([times, n, nodes[0]])
