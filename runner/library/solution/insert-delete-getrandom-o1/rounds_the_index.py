# judge: expect WA
# Rounding gives the first and the last member half the chance of the others.
import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []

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
        return self.values[round(random.random() * (len(self.values) - 1))]
