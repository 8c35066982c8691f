# judge: expect RE
# Goes on reading s after all of it is matched.
class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            matched += s[matched] == letter
        return matched == len(s)
