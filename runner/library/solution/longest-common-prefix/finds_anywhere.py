# judge: expect WA
# Looks for the prefix anywhere in each word.
class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefix = strs[0]
        for word in strs:
            while prefix not in word:
                prefix = prefix[:-1]
        return prefix
