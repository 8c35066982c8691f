# Picks an inorder, and then a root for each range of it: anywhere, at an end or in the middle.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        shape = seed % 20
        n = 2 + size if size <= 10 else size * 30 if shape < 5 else rng.randint(size // 5, size)
        limit = rng.choice([n // 2, 3000])
        inorder = rng.sample(range(-limit, limit + 1), n)
        preorder = []
        ranges = [(0, n - 1)]
        while ranges:
            low, high = ranges.pop()
            if low <= high:
                crafted = [low, high, rng.choice([low, high]), (low + high) // 2]
                root = crafted[shape] if shape < 4 else rng.randint(low, high)
                preorder.append(inorder[root])
                ranges += [(root + 1, high), (low, root - 1)]
        return json.dumps([preorder, inorder])
