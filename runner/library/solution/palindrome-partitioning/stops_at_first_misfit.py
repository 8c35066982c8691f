# judge: expect WA
# Stops growing a piece as soon as it is no palindrome.
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: list[list[str]] = [] if s else [[]]
        for end in range(1, len(s) + 1):
            if s[:end] != s[:end][::-1]:
                break
            ways += [[s[:end], *rest] for rest in self.partition(s[end:])]
        return ways
