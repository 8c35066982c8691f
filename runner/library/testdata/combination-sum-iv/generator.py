# Huge answers, and small answers with huge counts for lower targets.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        nums, target = [
            ([1, 2], 45),
            ([1, 2, 4], 38),
            (list(range(1, 201)), 31),
            ([1], 1000),
            ([*range(8, 993, 8), 199], 995),
            (list(range(2, 401, 2)), 999),
            ([1, 60], 200),
        ][seed % 7]
        rng.shuffle(nums)
        return json.dumps([nums, target])
