# judge: expect AC, TLE
# Compares the slice at every start.
class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        for start in range(len(haystack)):
            if haystack[start : start + len(needle)] == needle:
                return start
        return -1
