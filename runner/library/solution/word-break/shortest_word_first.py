# judge: expect WA
# Cuts at the first word that it sees, and never goes back.
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        cuts = [0]
        for end in range(1, len(s) + 1):
            if s[cuts[-1] : end] in words:
                cuts.append(end)
        return cuts[-1] == len(s)
