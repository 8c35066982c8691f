# judge: expect AC, TLE
# Counts each letter in both strings.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return all(s.count(letter) == t.count(letter) for letter in s + t)
