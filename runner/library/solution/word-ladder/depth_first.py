# judge: expect WA
# Takes the first ladder that it finds for the shortest.
import string
from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.pop()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in string.ascii_lowercase:
                    other = word[:i] + letter + word[i + 1 :]
                    if other in unseen:
                        unseen.remove(other)
                        queue.append((other, length + 1))
        return 0
