# After each letter of s3, keep every possible count of letters taken from s1.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        taken = {0}
        for done, letter in enumerate(s3):
            from_first = {i + 1 for i in taken if s1.startswith(letter, i)}
            from_second = {i for i in taken if s2.startswith(letter, done - i)}
            taken = from_first | from_second
        return bool(taken)
