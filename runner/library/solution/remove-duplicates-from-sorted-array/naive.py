# judge: expect AC, TLE
# Copies the sorted set of values over the front of the array.
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        values = sorted(set(nums))
        nums[: len(values)] = values
        return len(values)
