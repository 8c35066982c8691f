# Makes squares and their neighbours.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        limit = min(46340, 3 ** min(size, 10))
        root = rng.randint(limit // 2 + 1, limit)
        return json.dumps([root * root + seed % 3 - 1])
