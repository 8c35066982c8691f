# judge: expect WA
# Updates the row from the left, so that one letter of s fills several places of t.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(len(t)):
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]
