# judge: expect AC, TLE
# Keeps a plain list of entries in the order of their last use.
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: list[tuple[int, int]] = []

    def get(self, key: int) -> int:
        for stored, value in self.entries:
            if stored == key:
                self.put(key, value)
                return value
        return -1

    def put(self, key: int, value: int) -> None:
        others = [entry for entry in self.entries if entry[0] != key]
        self.entries = [*others, (key, value)][-self.capacity :]
