# judge: expect WA
# Measures from a number's first copy, not its latest.
class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        first: dict[int, int] = {}
        return any(0 < i - first.setdefault(x, i) <= k for i, x in enumerate(nums))
