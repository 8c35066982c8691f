# judge: expect WA
# Keeps each value only once.
class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.values = set(nums)

    def add(self, val: int) -> int:
        self.values.add(val)
        return sorted(self.values)[-self.k :][0]
