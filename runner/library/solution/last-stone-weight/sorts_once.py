# judge: expect WA
# Goes on with the remainder of a smash, though it may no longer be among the heaviest.
class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        remainder = 0
        for stone in sorted(stones, reverse=True):
            remainder = abs(remainder - stone)
        return remainder
