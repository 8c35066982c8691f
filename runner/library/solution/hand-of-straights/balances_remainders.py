# judge: expect WA
# Asks only that all remainders modulo the group size are equally common.
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(card % groupSize for card in hand)
        return all(count * groupSize == len(hand) for count in counts.values())
