# judge: expect AC, TLE
# Counts the ones in each number's binary text.
class Solution:
    def countBits(self, n: int) -> list[int]:
        return [bin(number).count("1") for number in range(n + 1)]
