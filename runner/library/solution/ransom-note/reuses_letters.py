# judge: expect WA
# Ignores how often a letter occurs.


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return set(ransomNote) <= set(magazine)
