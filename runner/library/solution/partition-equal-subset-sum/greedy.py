# judge: expect WA
# Takes each value that still fits, from the largest down.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        room, odd = divmod(sum(nums), 2)
        for value in sorted(nums, reverse=True):
            if value <= room:
                room -= value
        return not odd and room == 0
