# Boards with few gaps in the border; large ones include two wide halls and a snake.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        low, high = (3, 5) if size <= 10 else (200, 200) if seed < 4 else (6, 20)
        rows, columns = rng.randint(low, high), rng.randint(low, high)
        inside, border = rng.choice([0.5, 0.65, 0.8]), rng.choice([0.05, 0.15, 0.35])
        if size == 100 and seed < 2:
            rows = columns = 40
            inside, border = 1, 0
        board = [["X"] * columns for _ in range(rows)]
        for r in range(rows):
            for c in range(columns):
                if rng.random() < (inside if 0 < r < rows - 1 and 0 < c < columns - 1 else border):
                    board[r][c] = "O"
        if size == 100 and seed == 0:
            board[0][1] = "O"
        if size == 100 and seed == 2:
            board = [["X"] * columns for _ in range(rows)]
            for r in range(1, rows - 1, 2):
                board[r][1:-1] = "O" * (columns - 2)
                board[r - 1][1 if r % 4 == 1 else -2] = "O"
        return json.dumps([board])
