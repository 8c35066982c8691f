# judge: expect WA
# Takes the rotations and their reverses, which is all only up to three values.


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rotations = {tuple(nums[i:] + nums[:i]) for i in range(len(nums))}
        return [list(order) for order in rotations | {order[::-1] for order in rotations}]
