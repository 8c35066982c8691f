# judge: expect WA, RE
# Records the moved value's place after the deletion, which undoes removing the last value.
import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.places: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.places:
            return False
        self.places[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.places:
            return False
        place, last = self.places.pop(val), self.values[-1]
        self.values[place], self.places[last] = last, place
        self.values.pop()
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
