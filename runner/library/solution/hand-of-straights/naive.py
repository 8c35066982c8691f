# judge: expect AC, TLE
# Tries every group that could hold the first card.
from functools import cache


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        @cache
        def splits(cards: tuple[int, ...]) -> bool:
            if not cards:
                return True
            for low in range(cards[0] - groupSize + 1, cards[0] + 1):
                group = range(low, low + groupSize)
                if all(card in cards for card in group):
                    rest = list(cards)
                    for card in group:
                        rest.remove(card)
                    if splits(tuple(rest)):
                        return True
            return False

        return splits(tuple(hand))
