# The built-in search does exactly this.
class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        return haystack.find(needle)
