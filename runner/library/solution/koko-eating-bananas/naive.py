# judge: expect AC, TLE
# Starts at the largest pile and lowers the speed by each power of ten while it suffices.
class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def suffices(speed: int) -> bool:
            return speed > 0 and sum((pile + speed - 1) // speed for pile in piles) <= h

        speed = max(piles)
        for exponent in range(9, -1, -1):
            while suffices(speed - 10**exponent):
                speed -= 10**exponent
        return speed
