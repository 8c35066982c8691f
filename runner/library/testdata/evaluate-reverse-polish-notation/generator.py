# Evaluates the expression while it writes it, and picks only operators whose result is allowed.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        remaining = 1 + size if size <= 10 else size * size // 4
        limit = rng.choice([9, 30, 200])
        push_chance = [0.5, 0.1, 1.0][seed % 3]
        tokens: list[str] = []
        stack: list[int] = []
        while remaining or len(stack) > 1:
            if remaining and (len(stack) < 2 or rng.random() < push_chance):
                stack.append(rng.randint(-limit, limit))
                tokens.append(str(stack[-1]))
                remaining -= 1
                continue
            right, left = stack.pop(), stack.pop()
            results = {"+": left + right, "-": left - right, "*": left * right}
            if right:
                results["/"] = int(left / right)
            operator = rng.choice([key for key, value in results.items() if abs(value) < 2**31])
            tokens.append(operator)
            stack.append(results[operator])
        return json.dumps([tokens])
