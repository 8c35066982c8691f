# Grows the list by changing one letter at a time. At full size, seeds below 4 give long lists.
import json
import random
import string


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size <= 10:
            count, length, kinds = 3 + size, rng.randint(3, 4), 3
        elif seed < 4:
            count, length, kinds = [
                (45 * size, 5, 12),
                (30 * size, 4, 26),
                (50 * size, 5, 9),
                (10 * size, 10, 26),
            ][seed]
        else:
            count, length, kinds = (
                rng.randint(size // 5, 2 * size),
                rng.randint(4, 7),
                rng.randint(5, 6),
            )
        letters = rng.sample(string.ascii_lowercase, kinds)
        words = ["".join(rng.choices(letters, k=length))]
        known = set(words)
        reach = count if size > 10 and seed < 3 else rng.choice([1, 2, 5])
        while len(words) < count:
            word = rng.choice(words[-reach:] if rng.random() < 0.97 else words)
            i = rng.randrange(length)
            word = word[:i] + rng.choice(letters) + word[i + 1 :]
            if word not in known:
                known.add(word)
                words.append(word)
        begin, end = words[0], words[-1]
        if seed % 4 == 2:
            # An end that is out of reach makes a search visit every word.
            stranger = rng.choice(
                [letter for letter in string.ascii_lowercase if letter not in letters]
            )
            end = words[-1] = stranger * 2 + end[2:]
        elif seed % 10 == 9:
            words.pop(rng.choice([-1, len(words) // 2]))
        if rng.random() < 0.6:
            words.remove(begin)
        rng.shuffle(words)
        return json.dumps([begin, end, words])
