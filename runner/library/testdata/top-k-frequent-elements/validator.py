# The k most frequent values must exist and be the only choice.
from collections import Counter


class Validator:
    def validate(self, nums: list[int], k: int) -> str:
        counts = sorted(Counter(nums).values(), reverse=True)
        if k > len(counts):
            return "k exceeds the number of different values"
        if k < len(counts) and counts[k - 1] == counts[k]:
            return "a tie allows several answers"
        return ""
