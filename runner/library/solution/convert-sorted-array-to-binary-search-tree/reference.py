# Makes the middle value the root, and builds each half likewise.
from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        if not nums:
            return None
        middle = len(nums) // 2
        left = self.sortedArrayToBST(nums[:middle])
        right = self.sortedArrayToBST(nums[middle + 1 :])
        return TreeNode(nums[middle], left, right)
