# Makes a balanced tree, and often removes or adds a leaf, which may unbalance a single node.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        places: set[int] = set()  # The children of place i are at 2i and 2i + 1.

        def grow(place: int, height: int) -> None:
            if height > 0:
                places.add(place)
                left, right = rng.choice([(1, 1), (1, 2), (2, 1), (1, 2), (2, 1)])
                grow(2 * place, height - left)
                grow(2 * place + 1, height - right)

        grow(1, max(5, 14 - seed // 3) if size > 10 else 2 + size // 3)
        for _ in range(rng.randrange(4)):
            leaf = rng.choice(sorted(i for i in places if not places & {2 * i, 2 * i + 1}))
            if leaf > 1 and rng.random() < 0.4:
                places.remove(leaf)
            else:
                places.add(2 * leaf + rng.randrange(2))
        listed = [1, *(2 * i + side for i in sorted(places) for side in (0, 1))]
        return json.dumps([[rng.randint(-9, 9) if i in places else None for i in listed]])
