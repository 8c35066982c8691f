# judge: expect WA
# Treats an inclusive range of one value as empty.
from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        def build(low: int, high: int) -> TreeNode | None:
            if low >= high:
                return None
            middle = (low + high) // 2
            return TreeNode(nums[middle], build(low, middle - 1), build(middle + 1, high))

        return build(0, len(nums) - 1)
