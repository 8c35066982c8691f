# Makes long runs: ascending, descending, shuffled, with many copies of the start, and with gaps.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(1, 10 * size * size)
        start = rng.randint(-(10**9), 10**9 - n) if seed % 2 else -n // 3
        nums = list(range(start, start + n))
        shape = seed % 5
        if shape == 1:
            nums.reverse()
        elif shape == 3:
            nums = [start] * (n // 2) + nums[: n - n // 2]
        elif shape == 4:
            nums = [value for value in nums if rng.random() > 0.0002]
        if shape in (2, 4):
            rng.shuffle(nums)
        return json.dumps([nums])
