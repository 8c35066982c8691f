# judge: expect AC, TLE
# Takes the power in decimal arithmetic with 60 digits.
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n == 0:
            return 1.0
        return float(Context(prec=60, Emin=MIN_EMIN, Emax=MAX_EMAX).power(Decimal(x), n))
