# judge: expect WA
# Where two letters match, it charges nothing for inserting or deleting either.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for i, a in enumerate(word1, 1):
            row = [i]
            for j, b in enumerate(word2):
                row.append(min(above[j], above[j + 1], row[j]) + (a != b))
            above = row
        return above[-1]
