# judge: expect WA
# Compares the lengths and which letters occur, but not how often.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return len(s) == len(t) and set(s) == set(t)
