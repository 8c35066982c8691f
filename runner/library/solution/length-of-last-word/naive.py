# judge: expect AC, TLE
# Tries every substring, and keeps the last that is a whole word.
class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        padded = f" {s} "
        length = 0
        for start in range(1, len(padded)):
            for end in range(start + 1, len(padded)):
                if padded[start - 1] == padded[end] == " " and " " not in padded[start:end]:
                    length = end - start
        return length
