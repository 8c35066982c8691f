# Matches each letter of s with its earliest copy in what is left of t.
class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        rest = iter(t)
        return all(letter in rest for letter in s)
