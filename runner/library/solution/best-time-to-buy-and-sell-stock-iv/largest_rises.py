# judge: expect WA
# Takes the k largest rises, although one trade may span several.
class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        rises = [0]
        for before, after in zip(prices, prices[1:]):
            if after >= before:
                rises[-1] += after - before
            else:
                rises.append(0)
        return sum(sorted(rises)[-k:])
