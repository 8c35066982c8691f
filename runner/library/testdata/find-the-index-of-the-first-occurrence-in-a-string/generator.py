# A haystack made of the needle's prefixes, so that many matches fail late.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        alphabet = rng.choice(["ab", "aaab", "abc", "abcdefghijklmnopqrstuvwxyz"])
        needle = "".join(rng.choices(alphabet, k=rng.randint(2, 3 + size // 2)))
        length = 14 if size <= 10 else 10000 if seed < 4 else rng.randint(60, 400)
        pieces = [needle] if rng.random() < 0.7 else []
        while sum(map(len, pieces)) <= length - len(needle):
            pieces.append(needle[: rng.randrange(len(needle))] or rng.choice(alphabet))
        rng.shuffle(pieces)
        return json.dumps(["".join(pieces), needle])
