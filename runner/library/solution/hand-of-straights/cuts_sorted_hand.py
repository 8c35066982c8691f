# judge: expect WA
# Cuts the sorted hand into blocks, though groups may overlap.
class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        hand.sort()
        starts = range(0, len(hand), groupSize)
        return all(
            hand[i : i + groupSize] == list(range(hand[i], hand[i] + groupSize)) for i in starts
        )
