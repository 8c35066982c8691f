# judge: expect WA
# The search for a number's partner may find the number itself.
from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, x in enumerate(numbers):
            j = bisect_left(numbers, target - x)
            if j < len(numbers) and x + numbers[j] == target:
                return [i + 1, j + 1]
        return []
