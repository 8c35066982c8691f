# judge: expect AC, TLE
# Cuts wherever the two sides share no letter.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        cuts = [i for i in range(len(s) + 1) if not set(s[:i]) & set(s[i:])]
        return [end - start for start, end in zip(cuts, cuts[1:])]
