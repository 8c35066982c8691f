# judge: expect AC, TLE
# Searches breadth first over what is left of both words, one edit at a time.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        states = {(word1, word2)}
        edits = 0
        while all(a != b for a, b in states):
            following = set()
            for a, b in states:
                while a and b and a[0] == b[0]:
                    a, b = a[1:], b[1:]
                following |= {(a[1:], b), (a, b[1:]), (a[1:], b[1:])}
            states = following
            edits += 1
        return edits
