# judge: expect WA
# Searches on from the last match, and not from the position after it.
class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        position = 0
        for letter in s:
            position = t.find(letter, position)
            if position < 0:
                return False
        return True
