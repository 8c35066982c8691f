# True merges, merges with two letters swapped, and long runs that defeat plain recursion.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 4:
            run = "a" * 49
            traps = [
                ["a" * 100, "a" * 100, "a" * 199 + "b"],
                [f"{run}bc{run}", f"{run}de{run}", f"{run}{run}cbed{run}{run}"],
                [f"{run}bc{run}", f"{run}b{run}", f"{run}{run}cbb{run}{run}"],
                ["a" * 100, "a" * 99 + "b", "a" * 99 + "b" + "a" * 100],
            ]
            return json.dumps(traps[seed])
        alphabet = rng.choice(["ab", "ab", "abc", "aabyz"])
        longest = 2 + size // 2 if size <= 10 else rng.choice([15, 30, 100])
        parts = [rng.choices(alphabet, k=rng.randint(longest // 2, longest)) for _ in range(2)]
        turns = [0] * len(parts[0]) + [1] * len(parts[1])
        rng.shuffle(turns)
        sources = [iter(part) for part in parts]
        merged = [next(sources[turn]) for turn in turns]
        for _ in range(rng.choice([0, 2, 5, 8])):
            i, j = rng.sample(range(len(merged)), 2)
            merged[i], merged[j] = merged[j], merged[i]
        return json.dumps(["".join(letters) for letters in (*parts, merged)])
