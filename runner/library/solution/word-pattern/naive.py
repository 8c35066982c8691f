# judge: expect AC, TLE
# Checks at every two places that the letters are equal exactly if the words are.
class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split(" ")
        return len(words) == len(pattern) and all(
            (pattern[i] == pattern[j]) == (words[i] == words[j])
            for i in range(len(words))
            for j in range(i)
        )
