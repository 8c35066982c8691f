# judge: expect WA
# Discards numbers above the target, though a negative partner may offset them.
class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        seen: dict[int, int] = {}
        for position, x in enumerate(numbers, 1):
            if x > target:
                break
            if target - x in seen:
                return [seen[target - x], position]
            seen[x] = position
        return []
