# Grows the bank by mutations in a few places, which gives detours, and may leave one gene out.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        places = rng.sample(range(8), rng.choice([2, 3, 4, 8]))
        genes = ["".join(rng.choices("ACGT", k=8))]
        while len(genes) < min(3 + size, 11):
            parent = genes[-1] if rng.random() < 0.8 else rng.choice(genes)
            i = rng.choice(places)
            gene = parent[:i] + rng.choice("ACGT") + parent[i + 1 :]
            if gene not in genes:
                genes.append(gene)
        bank = genes[1:]
        if rng.random() < 0.3:
            bank.remove(rng.choice(bank))
        if len(bank) < 10 and rng.random() < 0.3:
            bank.append(genes[0])
        rng.shuffle(bank)
        return json.dumps([genes[0], genes[-1], bank])
