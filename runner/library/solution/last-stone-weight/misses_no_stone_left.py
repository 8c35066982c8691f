# judge: expect RE
# Reads the last stone even if none is left.
class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            if remainder := stones.pop() - stones.pop():
                stones.append(remainder)
        return stones[0]
