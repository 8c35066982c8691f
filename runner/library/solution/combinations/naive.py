# judge: expect AC, TLE
# Keeps the subsets that have k numbers.
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        masks = (mask for mask in range(1 << n) if bin(mask).count("1") == k)
        return [[i + 1 for i in range(n) if mask >> i & 1] for mask in masks]
