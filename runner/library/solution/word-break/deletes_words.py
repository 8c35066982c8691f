# judge: expect WA
# Deletes the words from the string, which may split or join others.
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        for word in sorted(wordDict, key=len, reverse=True):
            s = s.replace(word, "")
        return not s
