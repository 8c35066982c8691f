# judge: expect AC, TLE
# Tries every prefix of the first string.
class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefixes = [strs[0][:length] for length in range(len(strs[0]) + 1)]
        return max((p for p in prefixes if all(s.startswith(p) for s in strs)), key=len)
