# judge: expect WA
# Adds the pending word at the end of the text even if it is empty.
class Solution:
    def reverseWords(self, s: str) -> str:
        words = [""]
        for character in s:
            if character != " ":
                words[-1] += character
            elif words[-1]:
                words.append("")
        return " ".join(reversed(words))
