# judge: expect WA
# Visits the first and last rows twice at each turn.
class Solution:
    def convert(self, s: str, numRows: int) -> str:
        period = 2 * numRows
        rows = [""] * numRows
        for i, char in enumerate(s):
            phase = i % period
            rows[min(phase, period - 1 - phase)] += char
        return "".join(rows)
