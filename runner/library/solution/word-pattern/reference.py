# The pairing is one to one if there are as many distinct pairs as letters and as words.
class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        pairs = set(zip(pattern, words))
        return len(pattern) == len(words) and len(pairs) == len(set(pattern)) == len(set(words))
