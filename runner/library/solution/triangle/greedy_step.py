# judge: expect WA
# Always steps to the smaller of the two numbers below.
class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        total, j = triangle[0][0], 0
        for row in triangle[1:]:
            j += row[j + 1] < row[j]
            total += row[j]
        return total
