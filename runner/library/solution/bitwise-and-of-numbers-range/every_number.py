# judge: expect TLE
# Goes through the range until the result is 0.
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        result = left
        for number in range(left, right + 1):
            result &= number
            if result == 0:
                break
        return result
