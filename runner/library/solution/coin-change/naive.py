# judge: expect AC, TLE
# Lists the sums of no coins, one coin, two coins and so on, as the bits of a number.
class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        sums = 1
        for count in range(amount + 1):
            if sums >> amount & 1:
                return count
            following = 0
            for coin in coins:
                if coin <= amount:
                    following |= sums << coin
            sums = following & ((2 << amount) - 1)
        return -1
