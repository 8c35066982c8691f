# judge: expect WA
# Takes the empty text after a trailing space for a word.
class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split(" ")[-1])
