# judge: expect AC, TLE
# Lists every increasing subsequence.
class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        found: list[list[int]] = [[]]
        for x in nums:
            found += [[*chosen, x] for chosen in found if not chosen or chosen[-1] < x]
        return max(len(chosen) for chosen in found)
