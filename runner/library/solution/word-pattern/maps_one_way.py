# judge: expect WA
# Lets two letters stand for the same word.
class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        return len(pattern) == len(words) and len(set(zip(pattern, words))) == len(set(pattern))
