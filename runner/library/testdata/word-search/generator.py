# Words read off a random walk, often spoilt, and two boards that are full of dead ends.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 2:
            board = [["k"] * 6 for _ in range(6)]
            if seed == 0:
                return json.dumps([board, "k" * 14 + "K"])
            board[0][0] = board[5][5] = "w"
            return json.dumps([board, "k" * 12 + "ww"])
        rows, columns = (6, 6) if size == 100 else (rng.randint(2, 4), rng.randint(2, 4))
        letters = rng.choice(["ab", "aab", "abA", "xyzXYZ"])
        board = [rng.choices(letters, k=columns) for _ in range(rows)]
        free = {(r, c) for r in range(rows) for c in range(columns)}
        options = sorted(free)
        word: list[str] = []
        while options and len(word) < min(5 + size, 15):
            r, c = rng.choice(options)
            word.append(board[r][c])
            if seed % 5:
                free.remove((r, c))
            options = sorted(free & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})
        if seed % 5 in (1, 2):
            at = rng.choice([-1, rng.randrange(len(word))])
            word[at] = rng.choice(letters.replace(word[at], ""))
        return json.dumps([board, "".join(word)])
