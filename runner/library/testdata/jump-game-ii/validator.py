# The last index must be reachable.
class Validator:
    def validate(self, nums: list[int]) -> str:
        farthest = 0
        for i, length in enumerate(nums):
            if i > farthest:
                return f"index {i} cannot be reached"
            farthest = max(farthest, i + length)
        return ""
