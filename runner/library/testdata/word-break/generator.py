# Joined words, some with a letter changed, and long runs that defeat plain recursion.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 4:
            runs = ["e" * length for length in range(1, 11)]
            traps = [
                ["e" * 200 + "f", runs],
                ["f" + "e" * 200, runs],
                ["e" * 100 + "ff" + "e" * 100, [*runs, "fe"]],
                ["e" * 299 + "f", [*runs, "e" * 19 + "f"]],
            ]
            return json.dumps(traps[seed])
        alphabet = rng.choice(["ab", "abc", "abc", "abcxyz"])
        longest = 4 if size <= 10 else rng.choice([5, 8, 20])
        draws = [rng.choices(alphabet, k=rng.randint(2, longest)) for _ in range(3 + size // 3)]
        words = list(dict.fromkeys(map("".join, draws)))
        letters = list("".join(rng.choices(words, k=3 if size <= 10 else rng.randint(4, 15))))
        if rng.random() < 0.6:
            letters[rng.randrange(len(letters))] = rng.choice(alphabet)
        return json.dumps(["".join(letters), words])
