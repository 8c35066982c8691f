# The first difference of two neighbouring words orders two letters; sort those topologically.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, list[str]] = {letter: [] for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    earlier[b].append(a)
                    break
            else:
                if len(first) > len(second):
                    return ""
        try:
            return "".join(TopologicalSorter(earlier).static_order())
        except CycleError:
            return ""
