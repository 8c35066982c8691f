# judge: expect WA
# Skips repeats of the first value only.
class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for i, low in enumerate(nums):
            if i and low == nums[i - 1]:
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = low + nums[left] + nums[right]
                if total == 0:
                    triples.append([low, nums[left], nums[right]])
                left += total <= 0
                right -= total >= 0
        return triples
