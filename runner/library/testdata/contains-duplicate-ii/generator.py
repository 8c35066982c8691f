# Distinct numbers but for one pair, which is k apart for odd seeds and k + 1 for even ones.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        length = 3 + size if size <= 10 else 1000 * size
        nums = rng.sample(range(-(10**9), 10**9 + 1), length)
        k = rng.randint(length // 3, length * 2 // 3 - 1)
        distance = k + 1 - seed % 2
        later = rng.randrange(max(distance, length * 4 // 5), length)
        nums[later] = nums[later - distance]
        return json.dumps([nums, k])
