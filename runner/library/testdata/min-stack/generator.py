# Grows and drains the stack in phases, and asks for the minimum after most changes.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        low, high = -(2**31), 2**31 - 1
        values = [
            range(-2, 3),
            range(1000, 1004),
            [low, low + 1, -1, 0, high - 1, high],
            range(low, high),
        ][seed % 4]
        changes = max(40, 6000 >> seed // 2) if size > 10 else 6 + size
        phase = changes // rng.choice([2, 4])
        calls: list[tuple[str, list[int]]] = [("MinStack", [])]
        height = 0
        for step in range(changes):
            if height == 0 or rng.random() < (0.2 if step // phase % 2 else 0.8):
                calls.append(("push", [rng.choice(values)]))
                height += 1
            else:
                calls.append(("pop", []))
                height -= 1
            if height:
                calls += [(name, []) for name in ("top", "getMin") if rng.random() < 0.65]
        return json.dumps(list(zip(*calls)))
