# judge: expect WA
# After a mismatch, it misses a match that began inside the failed one.
class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        matched = 0
        for i, letter in enumerate(haystack):
            matched = matched + 1 if letter == needle[matched] else int(letter == needle[0])
            if matched == len(needle):
                return i + 1 - matched
        return -1
