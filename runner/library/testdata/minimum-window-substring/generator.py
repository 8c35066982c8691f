# Long strings in which the shortest window is long, or does not exist.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        length = max(10, 1000 * size)
        s = rng.choices(ascii_lowercase, k=length)
        if seed % 4 == 0:  # A stretch of s, shuffled.
            t = s[length // 2 : length * 7 // 10]
            rng.shuffle(t)
        elif seed % 4 == 1:  # Two rare letters far apart.
            s[length // 100], s[-3] = "Q", "Z"
            t = list("ZeQ")
        elif seed % 4 == 2:  # One letter too few.
            s[length // 2] = "K"
            t = [*rng.choices(ascii_lowercase, k=length // 100), "K", "K"]
        else:  # All of s.
            t = rng.sample(s, length)
        return json.dumps(["".join(s), "".join(t)])
