# judge: expect WA
# Orders letters by all the differences of two words, not only the first.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, list[str]] = {letter: [] for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            if first != second and first.startswith(second):
                return ""
            for a, b in zip(first, second):
                if a != b:
                    earlier[b].append(a)
        try:
            return "".join(TopologicalSorter(earlier).static_order())
        except CycleError:
            return ""
