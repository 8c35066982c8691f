# judge: expect WA
# The pattern for a word character also matches an underscore.
import re


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = re.findall(r"\w", s.lower())
        return kept == kept[::-1]
