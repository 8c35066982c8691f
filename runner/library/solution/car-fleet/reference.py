# From the front: a car leads a new group if alone it would arrive later than the group ahead.


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        groups = 0
        lead_distance, lead_speed = 0, 1
        for start, pace in sorted(zip(position, speed), reverse=True):
            distance = target - start
            if distance * lead_speed > lead_distance * pace:
                groups += 1
                lead_distance, lead_speed = distance, pace
        return groups
