# Random expressions whose numbers add up to an int, whatever their signs.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        shape = seed % 20
        terms = 1 + size // 2 if size <= 10 else rng.randint(size // 10, size)
        deepest, opens, closes = 6, 0.35, 0.35
        if size > 10 and shape < 2:
            terms = 100 * size
        elif size > 10 and shape == 2:
            terms, deepest, opens, closes = 6 * size, 500, 0.5, 0.05
        highest = rng.choice([9, 9, 120, (2**31 - 1) // terms])
        tokens: list[str] = []
        depth = 0
        for term in range(terms):
            if term or rng.random() < 0.25:
                tokens.append(rng.choice("+--") if term else "-")
            while depth < deepest and rng.random() < opens:
                tokens += rng.choice(["(", "(", "(-"])
                depth += 1
            tokens.append(str(rng.randint(0, highest)))
            while depth and rng.random() < closes:
                tokens.append(")")
                depth -= 1
        tokens += ")" * depth
        gaps = rng.choice([[""], ["", "", "", " ", "  "]])
        return json.dumps(["".join(token + rng.choice(gaps) for token in ["", *tokens])])
