# judge: expect WA, RE
# Finds the kth largest distinct value.
class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(set(nums))[-k]
