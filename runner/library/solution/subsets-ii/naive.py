# judge: expect AC, TLE
# Makes the subset of every choice of positions, and drops the repeats.
class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets = {
            tuple(sorted(x for i, x in enumerate(nums) if mask >> i & 1))
            for mask in range(1 << len(nums))
        }
        return [list(subset) for subset in sorted(subsets)]
