# Spells out a pattern in words, and often spoils the match in one place.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(20, 299 - 20 * seed) if size > 10 else 2 + size // 2
        letters = ascii_lowercase[: rng.choice([2, 5, 26])] if size > 10 else "abz"
        # Words that are letters of the pattern, or parts of one another, confuse more solutions.
        vocabulary = rng.choice(
            [[*letters, "q" * 9], [*(letter * 2 for letter in letters), "a", "ab", "aab"]]
        )
        meaning = dict(zip(letters, rng.sample(vocabulary, len(letters))))
        pattern = rng.choices(letters, k=n)
        words = [meaning[letter] for letter in pattern]
        place = rng.choice([n - 1, rng.randrange(n)])
        change = rng.randrange(8)
        if change == 0:
            words[place] = rng.choice(vocabulary)
        elif change == 1:
            words = [words[0] if word == words[place] else word for word in words]
        elif change == 2:
            words[0], words[place] = words[place], words[0]
        elif change == 3:
            words.append(words[place])
        elif change == 4:
            words.pop()
        elif change == 5:
            pattern[place] = rng.choice(letters)
        return json.dumps(["".join(pattern), " ".join(words)])
