# judge: expect WA
# Returns the same member for as long as the set stays the same.
class RandomizedSet:
    def __init__(self) -> None:
        self.values: set[int] = set()

    def insert(self, val: int) -> bool:
        absent = val not in self.values
        self.values.add(val)
        return absent

    def remove(self, val: int) -> bool:
        present = val in self.values
        self.values.discard(val)
        return present

    def getRandom(self) -> int:
        return next(iter(self.values))
