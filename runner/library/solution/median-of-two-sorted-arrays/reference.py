# Binary search for the cut through both arrays that has the smaller half on its left.
from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def at(nums: list[int], i: int) -> float:
            return -inf if i < 0 else inf if i >= len(nums) else nums[i]

        a, b = sorted((nums1, nums2), key=len)
        half, odd = divmod(len(a) + len(b), 2)
        low, high = 0, len(a)
        while low < high:
            cut = (low + high) // 2
            if a[cut] < b[half - cut - 1]:
                low = cut + 1
            else:
                high = cut
        left = max(at(a, low - 1), at(b, half - low - 1))
        right = min(at(a, low), at(b, half - low))
        return float(right) if odd else (left + right) / 2
