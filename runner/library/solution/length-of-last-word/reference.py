# Splitting at runs of spaces leaves only the words.
class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split()[-1])
