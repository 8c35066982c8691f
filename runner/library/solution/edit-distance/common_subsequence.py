# judge: expect WA
# Assumes that it is best to keep a longest common subsequence.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = [0] * (len(word2) + 1)
        for a in word1:
            row = [0]
            for j, b in enumerate(word2):
                row.append(max(above[j] + (a == b), above[j + 1], row[j]))
            above = row
        return max(len(word1), len(word2)) - above[-1]
