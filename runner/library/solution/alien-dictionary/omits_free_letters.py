# judge: expect WA
# Leaves out the letters that no pair of words orders.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        sorter: TopologicalSorter[str] = TopologicalSorter()
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    sorter.add(b, a)
                    break
            else:
                if len(first) > len(second):
                    return ""
        try:
            return "".join(sorter.static_order())
        except CycleError:
            return ""
