# Cancels different values in pairs, which only the majority can survive.
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for value in nums:
            if lead == 0:
                candidate = value
            lead += 1 if value == candidate else -1
        return candidate
