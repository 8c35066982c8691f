# judge: expect WA
# Rounds the arrival times down.


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        groups, latest = 0, -1
        for start, pace in sorted(zip(position, speed), reverse=True):
            if (target - start) // pace > latest:
                groups, latest = groups + 1, (target - start) // pace
        return groups
