# judge: expect WA
# Goes on counting the letters that have left the window.
from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        start = most = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            most = max(most, counts[letter])
            if end - start + 1 > most + k:
                start += 1
        return len(s) - start
