# Between two balloons that stay, tries each balloon as the last one to burst.
class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]
        n = len(values)
        # starting[left][right] and ending[right][left] both hold the best total in between.
        starting = [[0] * n for _ in range(n)]
        ending = [[0] * n for _ in range(n)]
        for left in reversed(range(n)):
            for right in range(left + 2, n):
                ends = values[left] * values[right]
                inner = slice(left + 1, right)
                options = zip(starting[left][inner], values[inner], ending[right][inner])
                best = max(before + ends * last + after for before, last, after in options)
                starting[left][right] = ending[right][left] = best
        return starting[0][-1]
