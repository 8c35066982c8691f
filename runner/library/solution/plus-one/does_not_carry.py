# judge: expect WA
# Turns a last 9 into 1, 0 and leaves the other digits alone.


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        return digits[:-1] + ([1, 0] if digits[-1] == 9 else [digits[-1] + 1])
