# judge: expect WA
# Compares sets, and so ignores how often each word is needed.
class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        total = width * len(words)
        return [
            i
            for i in range(len(s) - total + 1)
            if {s[j : j + width] for j in range(i, i + total, width)} == set(words)
        ]
