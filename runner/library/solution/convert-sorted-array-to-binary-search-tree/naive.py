# judge: expect AC, TLE
# Makes the middle element the root, and copies both halves.
from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        if not nums:
            return None
        middle = len(nums) // 2
        return TreeNode(
            nums[middle],
            self.sortedArrayToBST(nums[:middle]),
            self.sortedArrayToBST(nums[middle + 1 :]),
        )
