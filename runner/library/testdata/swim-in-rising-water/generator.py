# Gives the lowest heights to the corridors of a maze, or only to the two corners.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 3 + size // 4 if size <= 10 else 50 if seed < 4 else rng.randint(6, 16)
        low = {(0, 0)}
        stack = [(0, 0)] if seed % 2 else []
        while stack:
            r, c = stack[-1]
            steps = [
                (y, x)
                for y, x in ((r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2))
                if 0 <= y < n and 0 <= x < n
            ]
            steps = [cell for cell in steps if cell not in low]
            if steps:
                y, x = rng.choice(steps)
                low |= {(y, x), ((r + y) // 2, (c + x) // 2)}
                stack.append((y, x))
            else:
                stack.pop()
        low |= {(n - 1, n - 1), (n - 1, n - 2)}
        cells = [(r, c) for r in range(n) for c in range(n)]
        cells.sort(key=lambda cell: (cell not in low, rng.random()))
        grid = [[0] * n for _ in range(n)]
        for height, (r, c) in enumerate(cells):
            grid[r][c] = height
        return json.dumps([grid])
