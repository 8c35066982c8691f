# judge: expect WA
# Extends a piece for the letters first seen in it, but not for those that this brings in.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths = []
        while s:
            end = max(s.rindex(letter) for letter in s[: s.rindex(s[0]) + 1]) + 1
            lengths.append(end)
            s = s[end:]
        return lengths
