# judge: expect AC, TLE
# Tries every substring.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        pieces = (s[i:j] for j in range(len(s) + 1) for i in range(j + 1))
        return max(len(piece) for piece in pieces if len(set(piece)) == len(piece))
