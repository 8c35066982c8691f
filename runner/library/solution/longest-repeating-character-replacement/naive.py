# judge: expect AC, TLE
# Tries every substring with every letter.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        return max(
            end - start
            for end in range(len(s) + 1)
            for start in range(end)
            for letter in set(s)
            if end - start - s[start:end].count(letter) <= k
        )
