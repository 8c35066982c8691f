# judge: expect AC, TLE
# Keeps a plain list and searches it.
import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.rng = random.Random(1)

    def insert(self, val: int) -> bool:
        if val in self.values:
            return False
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.values:
            return False
        self.values.remove(val)
        return True

    def getRandom(self) -> int:
        return self.rng.choice(self.values)
