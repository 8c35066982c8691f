# Keeps the values in a list with a map of their places; the last value fills a removed one's place.
import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.places: dict[int, int] = {}
        self.rng = random.Random(0)

    def insert(self, val: int) -> bool:
        if val in self.places:
            return False
        self.places[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.places:
            return False
        place, last = self.places[val], self.values[-1]
        self.values[place], self.places[last] = last, place
        self.values.pop()
        del self.places[val]
        return True

    def getRandom(self) -> int:
        return self.rng.choice(self.values)
