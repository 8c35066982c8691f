# judge: expect WA
# Adds the two largest unbroken rises, though a trade may be worth holding through a dip.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        rises = [0]
        for before, after in zip(prices, prices[1:]):
            if after >= before:
                rises[-1] += after - before
            else:
                rises.append(0)
        return sum(sorted(rises)[-2:])
