from collections import Counter


class Validator:
    def validate(self, numbers: list[int], target: int) -> str:
        seen: Counter[int] = Counter()
        pairs = 0
        for x in numbers:
            pairs += seen[target - x]
            seen[x] += 1
        return "" if pairs == 1 else "exactly one pair must add up to target"
