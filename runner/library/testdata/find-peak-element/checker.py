# Accepts the index of any peak.


class Checker:
    def check(self, nums: list[int], expected: int, received: int) -> str:
        if not 0 <= received < len(nums):
            return "the index is out of range"
        if nums[received] < max(nums[max(0, received - 1) : received + 2]):
            return "a neighbour is greater"
        return ""
