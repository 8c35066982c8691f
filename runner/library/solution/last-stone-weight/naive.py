# judge: expect AC, TLE
# Sorts the stones before each turn.
class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            *stones, second, first = sorted(stones)
            if first != second:
                stones.append(first - second)
        return sum(stones)
