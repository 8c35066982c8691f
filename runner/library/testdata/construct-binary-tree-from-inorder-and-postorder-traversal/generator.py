# Passes inorder through a stack; how eagerly that pops decides the tree's shape.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 1 + size * 2999 // 100 if size > 10 else 2 + size
        eagerness = rng.choice([0.3, 0.5, 0.7])
        if size == 100 and seed < 3:
            eagerness = [0, 1, 0.5][seed]
        elif size == 100:
            count = rng.randint(15, 300)
        reach = rng.choice([count, 3000])
        inorder = rng.sample(range(-reach, reach + 1), count)
        stack, postorder = [], []
        for value in inorder:
            stack.append(value)
            while stack and rng.random() < eagerness:
                postorder.append(stack.pop())
        return json.dumps([inorder, postorder + stack[::-1]])
