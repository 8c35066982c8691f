# Repeats the whole alphabet, so that every window is long.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        alphabet = [chr(code) for code in range(32, 127)]
        rng.shuffle(alphabet)
        if seed % 2:
            return json.dumps(["".join(alphabet[1:] * size + alphabet)])
        return json.dumps(["".join(alphabet) * 2 * size])
