# Extends the latest run or starts a new one.
class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        runs: list[list[int]] = []
        for value in nums:
            if runs and runs[-1][1] + 1 == value:
                runs[-1][1] = value
            else:
                runs.append([value, value])
        return [str(low) if low == high else f"{low}->{high}" for low, high in runs]
