# judge: expect AC, TLE
# Grows the set of reachable words one step at a time, comparing every pair.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        reached = {beginWord}
        for length in range(2, len(wordList) + 2):
            reached |= {
                word
                for word in wordList
                for other in reached
                if sum(a != b for a, b in zip(word, other)) == 1
            }
            if endWord in reached:
                return length
        return 0
