# judge: expect WA
# Takes every zero of nums1 for a free place.
class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[:] = sorted([x for x in nums1 if x != 0] + nums2)
