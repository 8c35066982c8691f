# judge: expect WA
# Tries only the starts that are multiples of the words' length.
class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        pieces = [s[i : i + width] for i in range(0, len(s), width)]
        words.sort()
        return [
            i * width for i in range(len(pieces)) if sorted(pieces[i : i + len(words)]) == words
        ]
