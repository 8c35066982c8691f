# judge: expect WA
# Extends the best neighbour at a match, not the diagonal one.


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for a in text1:
            row = [0]
            for j, b in enumerate(text2):
                row.append(max(above[j + 1], row[j]) + (a == b))
            above = row
        return above[-1]
