# Calls whose words are copies, parts, extensions and near misses of earlier words.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size <= 10:
            calls, longest = 5 + 3 * size, 6
        else:
            calls, longest = [(300 * size, 8), (size, 20 * size), (20 * size, 30)][seed % 3]

        def fresh(length: int) -> str:
            return "".join(rng.choices(ascii_lowercase, k=length))

        words = [fresh(longest)]
        methods, arguments = ["Trie", "insert"], [[], words[:]]
        for _ in range(calls - 1):
            word = rng.choice(words)
            cut = rng.randrange(len(word))
            changed = word[:cut] + fresh(1) + word[cut + 1 :]
            other = fresh(rng.randint(1, longest))
            word = rng.choice(
                [word, word, word[: cut + 1], word[cut:], word + fresh(1), changed, other]
            )[:longest]
            # Few insertions in a long run, as the site accepts a scan over all the words.
            weights = [1 if calls > 5000 else 6, 7, 4]
            method = rng.choices(["insert", "search", "startsWith"], weights)[0]
            if method == "insert":
                words.append(word)
            methods.append(method)
            arguments.append([word])
        return json.dumps([methods, arguments])
