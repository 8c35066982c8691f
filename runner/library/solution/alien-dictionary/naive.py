# judge: expect AC, TLE
# Keeps taking a letter that no pair of words puts after a letter still left.
from itertools import combinations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        before = set()
        for first, second in combinations(words, 2):
            differences = [(a, b) for a, b in zip(first, second) if a != b]
            if differences:
                before.add(differences[0])
            elif len(first) > len(second):
                return ""
        left = set("".join(words))
        order = ""
        while left:
            free = [b for b in left if not any((a, b) in before for a in left)]
            if not free:
                return ""
            order += min(free)
            left.remove(order[-1])
        return order
