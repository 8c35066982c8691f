# judge: expect WA
# Compares with the car ahead, although that may itself be held up.


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        times = [(target - start) / pace for start, pace in sorted(zip(position, speed))]
        return 1 + sum(behind > ahead for behind, ahead in zip(times, times[1:]))
