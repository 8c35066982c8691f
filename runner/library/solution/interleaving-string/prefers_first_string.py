# judge: expect WA
# Takes a letter from s1 whenever it can.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        taken = {0}
        for done, letter in enumerate(s3):
            from_first = {i + 1 for i in taken if s1.startswith(letter, i)}
            from_second = {i for i in taken if s2.startswith(letter, done - i)}
            taken = from_first or from_second
        return bool(taken)
