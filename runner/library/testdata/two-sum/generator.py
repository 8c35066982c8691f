# Plants one pair, and adds only numbers that complete no other.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 10**4 if size == 100 else rng.randint(2, 2 + size)
        span = rng.choice([n, 2 * n, 10 * n, 10**9])
        low = rng.choice([0, -span, -span])
        while True:
            pair = [rng.randint(low, span), rng.randint(low, span)]
            if rng.random() < 0.15:
                pair[1] = pair[0]
            target = sum(pair)
            if abs(target) <= 10**9:
                break
        nums = pair[:]
        used = set(pair)
        while len(nums) < n:
            value = target // 2 if rng.random() < 0.1 else rng.randint(low, span)
            if target - value not in used:
                nums.append(value)
                used.add(value)
        if size == 100 and seed % 4 == 0:
            nums.reverse()
        else:
            rng.shuffle(nums)
        return json.dumps([nums, target])
