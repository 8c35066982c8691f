# judge: expect RE
# With one row, the period is zero.
class Solution:
    def convert(self, s: str, numRows: int) -> str:
        period = 2 * numRows - 2
        rows = [""] * numRows
        for i, char in enumerate(s):
            phase = i % period
            rows[min(phase, period - phase)] += char
        return "".join(rows)
