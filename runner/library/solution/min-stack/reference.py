# Stores with each value the minimum of the stack up to it.
class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        self.entries.append((val, min(val, self.getMin()) if self.entries else val))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
