# judge: expect AC, TLE
# Tries every subset of the houses.
class Solution:
    def rob(self, nums: list[int]) -> int:
        n = len(nums)
        best = 0
        for mask in range(1 << n):
            chosen = [i for i in range(n) if mask >> i & 1]
            if n == 1 or all((i + 1) % n not in chosen for i in chosen):
                best = max(best, sum(nums[i] for i in chosen))
        return best
