# judge: expect WA
# Matches each letter with its first copy that is left.


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        length = start = 0
        for letter in text1:
            if (found := text2.find(letter, start)) >= 0:
                length, start = length + 1, found + 1
        return length
