# judge: expect WA
# Goes on collecting equal columns after one that differs.
class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        return "".join(column[0] for column in zip(*strs) if len(set(column)) == 1)
