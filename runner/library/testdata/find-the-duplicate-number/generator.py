# One repeated value among distinct ones; the largest cases put its two copies far from the start.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 2 + size if size <= 10 else 10 * size * size
        if size == 100 and seed < 3:
            nums = list(range(1, n + 1))
            if seed:
                rng.shuffle(nums)
            place = n * 3 // 4 if seed == 2 else n - 1
            nums.insert(place, nums[place])
            return json.dumps([nums])
        if size == 100 and seed > 3:
            n = rng.randint(15, 300)
        repeated, *others = rng.sample(range(1, n + 1), n)
        copies = rng.choice([2, 3, rng.randint(2, n + 1)])
        nums = [repeated] * copies + others[: n + 1 - copies]
        rng.shuffle(nums)
        return json.dumps([nums])
