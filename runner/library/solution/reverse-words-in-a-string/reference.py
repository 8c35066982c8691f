# Splits at runs of spaces, and joins the words backwards.
class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.split()))
