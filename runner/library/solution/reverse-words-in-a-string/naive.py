# judge: expect AC, TLE
# Puts each word in front of those before it.
import re


class Solution:
    def reverseWords(self, s: str) -> str:
        result = ""
        for word in re.findall("[^ ]+", s):
            result = word + " " + result
        return result[:-1]
