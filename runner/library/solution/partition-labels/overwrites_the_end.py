# judge: expect WA
# Lets a nested range pull the end of the piece back.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths = []
        start = end = 0
        for letter in dict.fromkeys(s):
            if s.index(letter) > end:
                lengths.append(end - start + 1)
                start = end + 1
            end = s.rindex(letter)
        return [*lengths, len(s) - start]
