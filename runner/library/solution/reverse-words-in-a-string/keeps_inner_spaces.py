# judge: expect WA
# Trims the ends, but keeps the empty words between two spaces.
class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.strip().split(" ")))
