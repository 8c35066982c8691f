# judge: expect WA
# Starts where one station gains the most.


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        surplus = [gained - burnt for gained, burnt in zip(gas, cost)]
        return surplus.index(max(surplus)) if sum(surplus) >= 0 else -1
