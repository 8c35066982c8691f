# The first or the last house is left alone, and the rest are then a row.
def best_in_row(row: list[int]) -> int:
    before = best = 0
    for amount in row:
        before, best = best, max(best, before + amount)
    return best


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(nums[0], best_in_row(nums[1:]), best_in_row(nums[:-1]))
