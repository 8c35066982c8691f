# judge: expect AC, TLE
# Counts the exact arrival times: a car arrives with the latest car at or ahead of it.
from fractions import Fraction


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        arrivals = {
            max(Fraction(target - p, v) for p, v in zip(position, speed) if p >= start)
            for start in position
        }
        return len(arrivals)
