# Every copy of the lowest card that is left must start a group.
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for lowest in sorted(left):
            if groups := left[lowest]:
                for card in range(lowest, lowest + groupSize):
                    left[card] -= groups
                    if left[card] < 0:
                        return False
        return True
