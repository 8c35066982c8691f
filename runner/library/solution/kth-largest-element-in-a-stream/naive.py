# judge: expect AC, TLE
# Sorts all values at each call.
class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.values = list(nums)

    def add(self, val: int) -> int:
        self.values.append(val)
        return sorted(self.values)[-self.k]
