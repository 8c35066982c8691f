# Shuffles of a pool of words. A large pool gives many groups, and a small one gives large groups.
import json
import random
import string


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = max(size * size, 8) if size > 10 else 2 + size
        letters = string.ascii_lowercase if size > 10 else rng.sample(string.ascii_lowercase, 4)
        lengths = (5, 14) if size > 10 else (1, 5)
        stems = 1 + count // [1, 3, 100][seed % 3] if size > 10 else 2 + size // 2
        pool = [rng.choices(letters, k=rng.randint(*lengths)) for _ in range(stems)]
        words = ["".join(rng.sample(pool[i % stems], len(pool[i % stems]))) for i in range(count)]
        rng.shuffle(words)
        return json.dumps([words])
