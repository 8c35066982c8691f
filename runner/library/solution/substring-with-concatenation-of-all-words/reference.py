# For each offset, slides a window of whole words that holds none too often.
from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        starts = []
        for offset in range(width):
            unused = Counter(words)
            left = offset
            for right in range(offset + width, len(s) + 1, width):
                word = s[right - width : right]
                unused[word] -= 1
                while unused[word] < 0:
                    unused[s[left : left + width]] += 1
                    left += width
                if right - left == width * len(words):
                    starts.append(left)
        return starts
