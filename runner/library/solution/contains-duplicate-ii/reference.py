# Only the latest earlier copy of a number can be the nearest.
class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        latest: dict[int, int] = {}
        for i, x in enumerate(nums):
            if x in latest and i - latest[x] <= k:
                return True
            latest[x] = i
        return False
