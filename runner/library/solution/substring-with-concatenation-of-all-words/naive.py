# judge: expect AC, TLE
# Cuts the text at every start into pieces, and compares them with the words after sorting.
class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        total = width * len(words)
        return [
            start
            for start in range(len(s) - total + 1)
            if sorted(s[i : i + width] for i in range(start, start + total, width)) == sorted(words)
        ]
