# What the least and the greatest string share, all share.
class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first, last = min(strs), max(strs)
        length = 0
        while length < len(first) and first[length] == last[length]:
            length += 1
        return first[:length]
