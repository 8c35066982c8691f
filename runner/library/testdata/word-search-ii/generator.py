# Words read along random walks, and boards on which many words share a prefix with many paths.
import json
import random
from string import ascii_lowercase


def walk(rng: random.Random, board: list[list[str]], length: int) -> str:
    """Spells a path, which now and then uses a cell again."""
    rows, columns = len(board), len(board[0])
    path = [(rng.randrange(rows), rng.randrange(columns))]
    while len(path) < length:
        r, c = path[-1]
        steps = [
            (y, x)
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= y < rows and 0 <= x < columns and ((y, x) not in path or rng.random() < 0.2)
        ]
        if not steps:
            break
        path.append(rng.choice(steps))
    return "".join(board[r][c] for r, c in path)


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 2:
            prefix = ["e" * 8, "ef" * 4][seed]
            board = [[prefix[(r + c) % 2] for c in range(12)] for r in range(12)]
            if seed == 0:
                board[0], board[-1] = list("abcdfghijklm"), list("nopqrstuvwxy")
                board[1][0] = "z"
            return json.dumps(
                [board, [prefix + a + b for a in ascii_lowercase for b in ascii_lowercase]]
            )
        if size == 100 and seed == 2:
            return json.dumps([[["e"] * 12] * 12, ["e" * length for length in range(1, 9)]])
        low, high, count = (1, 4, 2 + size) if size <= 10 else (4, 12, 40)
        alphabet = rng.choice(["abc", "abcxyz", ascii_lowercase])
        if size == 100 and seed == 3:
            low, count, alphabet = 12, 10000, ascii_lowercase
        columns = rng.randint(max(low, 2), high)
        board = [rng.choices(alphabet, k=columns) for _ in range(rng.randint(low, high))]
        words = []
        for _ in range(count):
            word = walk(rng, board, rng.randint(1, 7 if size <= 10 else 10))
            words.append(word if rng.random() < 0.6 else word[:-1] + rng.choice(alphabet))
        return json.dumps([board, list(dict.fromkeys(words))])
