# A prefix can be cut if it is a shorter such prefix followed by a word.
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        cuts = [0]
        for end in range(1, len(s) + 1):
            if any(s[start:end] in words for start in cuts):
                cuts.append(end)
        return cuts[-1] == len(s)
