# judge: expect AC, TLE
# Lists every index that holds the target.
class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        places = [i for i, value in enumerate(nums) if value == target]
        return [places[0], places[-1]] if places else [-1, -1]
