# Searches breadth first, through buckets of words that agree except at one place.
from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        buckets = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                buckets[pattern].append(word)
        length = {beginWord: 1}
        queue = [beginWord]
        for word in queue:
            for pattern in patterns(word):
                for other in buckets.pop(pattern, []):
                    if other not in length:
                        length[other] = length[word] + 1
                        queue.append(other)
        return length.get(endWord, 0)
