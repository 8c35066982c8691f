# Counts the pairs that make the target.
from collections import Counter


class Validator:
    def validate(self, nums: list[int], target: int) -> str:
        seen: Counter[int] = Counter()
        pairs = 0
        for value in nums:
            pairs += seen[target - value]
            seen[value] += 1
        return "" if pairs == 1 else f"{pairs} pairs add up to target, not exactly one"
