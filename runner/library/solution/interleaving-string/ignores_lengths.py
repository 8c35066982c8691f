# judge: expect WA
# Accepts an s3 that leaves letters of the others unused.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        taken = {0}
        for done, letter in enumerate(s3):
            from_first = {i + 1 for i in taken if s1.startswith(letter, i)}
            from_second = {i for i in taken if s2.startswith(letter, done - i)}
            taken = from_first | from_second
        return bool(taken)
