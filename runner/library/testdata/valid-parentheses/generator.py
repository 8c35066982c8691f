# Builds a valid string, and often spoils it in one place.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        pairs = 5000 if size == 100 else rng.randint(1, 2 + size // 2)
        kinds = rng.sample(["()", "[]", "{}"], 3 if size == 100 else rng.choice([1, 2, 3, 3]))
        opening = 0.95 if size == 100 and seed % 3 == 0 else 0.55
        text: list[str] = []
        closers: list[str] = []
        while pairs or closers:
            if pairs and (not closers or rng.random() < opening):
                kind = rng.choice(kinds)
                text.append(kind[0])
                closers.append(kind[1])
                pairs -= 1
            else:
                text.append(closers.pop())
        at = rng.randrange(len(text) - 1)
        fault = seed % 8
        if fault == 3:
            text[at] = rng.choice("()[]{}")
        elif fault == 4:
            del text[rng.choice([0, at, -1])]
        elif fault == 5:
            text[at], text[at + 1] = text[at + 1], text[at]
        elif fault == 6:
            text = text[at + 1 :] + text[: at + 1]
        elif fault == 7:
            text[at + 1 : at + 1] = rng.choices("()[]{}", k=2)
        return json.dumps(["".join(text[: 10**4])])
