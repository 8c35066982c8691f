# judge: expect RE
# Reads the first element of an empty array.
class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        runs = [[nums[0], nums[0]]]
        for value in nums[1:]:
            if runs[-1][1] + 1 == value:
                runs[-1][1] = value
            else:
                runs.append([value, value])
        return [str(low) if low == high else f"{low}->{high}" for low, high in runs]
