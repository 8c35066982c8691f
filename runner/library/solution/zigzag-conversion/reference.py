# The row of a character depends only on its position within one trip down and up.
class Solution:
    def convert(self, s: str, numRows: int) -> str:
        period = max(1, 2 * numRows - 2)
        rows = [""] * numRows
        for i, char in enumerate(s):
            phase = i % period
            rows[min(phase, period - phase)] += char
        return "".join(rows)
