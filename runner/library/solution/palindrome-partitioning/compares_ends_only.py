# judge: expect WA
# Takes any piece whose first and last letters match for a palindrome.
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if not s:
            return [[]]
        return [
            [s[: last + 1], *rest]
            for last in range(len(s))
            if s[0] == s[last]
            for rest in self.partition(s[last + 1 :])
        ]
