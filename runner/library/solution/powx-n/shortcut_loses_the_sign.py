# judge: expect WA
# Returns a base of 1 or -1 unchanged, whatever the exponent.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if abs(x) == 1:
            return x
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n:
            if n % 2:
                result *= x
            x *= x
            n //= 2
        return result
