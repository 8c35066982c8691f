# judge: expect WA
# Does not notice a word that comes before its own prefix.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, list[str]] = {letter: [] for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    earlier[b].append(a)
                    break
        try:
            return "".join(TopologicalSorter(earlier).static_order())
        except CycleError:
            return ""
